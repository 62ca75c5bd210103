#include <gtest/gtest.h>

#include <string>

#include "example.hpp"
#include "roman_numerals.hpp"

namespace roman::step_check {
namespace {

void should_read(const std::string& numeral, int number) {
  example::should_be("from_roman(\"" + numeral + "\")", number, [&] { return from_roman(numeral); });
}

// The first number that does not come back, in words, or nothing.
std::string fault_in_reading_back() {
  for (int number = 1; number <= 3999; ++number) {
    const std::string numeral = to_roman(number);
    const int read = from_roman(numeral);
    if (read != number) {
      return "but " + std::to_string(number) + " is written " + numeral + " and read as " +
             std::to_string(read);
    }
  }
  return "";
}

TEST(Check, ReadsNumerals) {
  should_read("I", 1);
  should_read("II", 2);
  should_read("VI", 6);
  should_read("IV", 4);
  should_read("XIX", 19);
  should_read("MDCLXVI", 1666);
  should_read("MCMXCIV", 1994);
  should_read("MMMDCCCLXXXVIII", 3888);
}

TEST(Check, ReadsEveryNumberBack) {
  example::try_out("Every number from 1 to 3999 should be read back from its numeral", fault_in_reading_back);
}

}  // namespace
}  // namespace roman::step_check
