#pragma once

#include <chrono>
#include <string>

#include "model/entry.hpp"

namespace kata {

inline constexpr std::chrono::minutes long_red{5};
// After so long a silence, a pair is not stuck but has left.
inline constexpr std::chrono::minutes gone_home{60};

// One line on the three rules of TDD, about the latest run; empty when there is nothing to say.
// `confirming` excuses a test that passes at once.
std::string advice_on(const History& history, Time now, bool confirming);

}  // namespace kata
