#pragma once

#include <string>

#include "example.hpp"
#include "roman_numerals.hpp"

namespace roman::step_check {

inline void numeral_should_be(int number, const std::string& numeral) {
  example::should_be("to_roman(" + std::to_string(number) + ")", numeral, [&] { return to_roman(number); });
}

}  // namespace roman::step_check
