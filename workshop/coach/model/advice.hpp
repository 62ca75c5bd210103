#pragma once

#include <chrono>
#include <string>

#include "model/entry.hpp"

namespace kata {

inline constexpr std::chrono::minutes long_red{5};

// One line on the three rules of TDD, about the latest run; empty when there is nothing to say.
// `confirming` excuses a test that passes at once.
std::string advice_on(const History& history, Time now, bool confirming);

}  // namespace kata
