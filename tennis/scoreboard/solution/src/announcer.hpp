#pragma once

#include <string>

namespace tennis {

class Announcer {
 public:
  virtual ~Announcer() = default;

  virtual void announce(const std::string& words) = 0;
};

}  // namespace tennis
