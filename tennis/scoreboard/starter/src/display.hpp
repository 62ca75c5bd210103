#pragma once

#include <string>

namespace tennis {

class Display {
 public:
  virtual ~Display() = default;

  virtual void show(const std::string& games, const std::string& call) = 0;
};

}  // namespace tennis
