#pragma once

#include <gtest/gtest.h>

#include <string>

#include "example.hpp"
#include "string_calculator.hpp"

namespace calculator::step_check {

// The call as it is written in C++, with \n for a line break.
inline std::string call_with(const std::string& text) { return "add(" + testing::PrintToString(text) + ")"; }

inline void sum_should_be(const std::string& text, int sum) {
  example::should_be(call_with(text), sum, [&] { return add(text); });
}

}  // namespace calculator::step_check
