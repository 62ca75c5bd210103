#pragma once

#include <string>

#include "example.hpp"
#include "fizzbuzz.hpp"

namespace fizzbuzz::step_check {

inline void should_say(int number, const std::string& answer) {
  example::should_be("say(" + std::to_string(number) + ")", answer, [&] { return say(number); });
}

}  // namespace fizzbuzz::step_check
