#pragma once

#include "model/time.hpp"

namespace kata {

// This laptop's clock, which may be wrong.
class Clock {
 public:
  virtual ~Clock() = default;

  virtual Time now() const = 0;
};

}  // namespace kata
