#pragma once

#include "date.hpp"

namespace bank {

class Clock {
 public:
  virtual ~Clock() = default;

  virtual Date today() const = 0;
};

}  // namespace bank
