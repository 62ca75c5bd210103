#pragma once

#include <string>

namespace bank {

class Printer {
 public:
  virtual ~Printer() = default;

  virtual void print_line(const std::string& line) = 0;
};

}  // namespace bank
