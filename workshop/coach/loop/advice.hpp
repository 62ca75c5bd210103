#pragma once

#include <string>

#include "model/timeline.hpp"

namespace kata {

// On the three rules of TDD, about the latest run. It never blocks.
struct Advice {
  enum class Kind { none, long_red, several_failing_tests, never_seen_failing, no_tidying };

  Kind kind = Kind::none;
  int count = 0;  // Of minutes, tests or greens.
  std::string test{};

  bool operator==(const Advice&) const = default;
};

Advice advice_on(const Timeline& timeline, Time now);

}  // namespace kata
