#pragma once

#include <chrono>

#include "records.hpp"

namespace library {

class SystemClock {
 public:
  static Day today() {
    const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
    return static_cast<Day>(std::chrono::floor<std::chrono::days>(since_1970).count());
  }
};

}  // namespace library
