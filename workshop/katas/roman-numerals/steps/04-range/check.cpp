#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "example.hpp"
#include "numeral_examples.hpp"
#include "roman_numerals.hpp"

namespace roman::step_check {
namespace {

void should_not_write(int number) {
  example::try_out("to_roman(" + std::to_string(number) + ") should throw std::out_of_range", [&] {
    try {
      return "but it returns " + testing::PrintToString(to_roman(number));
    } catch (const std::out_of_range&) {
      return std::string();
    }
  });
}

TEST(Check, RejectsANumberOutsideTheRange) {
  should_not_write(0);
  should_not_write(-1);
  should_not_write(4000);
  should_not_write(10000);
}

TEST(Check, StillWritesTheLargestNumber) { numeral_should_be(3999, "MMMCMXCIX"); }

}  // namespace
}  // namespace roman::step_check
