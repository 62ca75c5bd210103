#include <gtest/gtest.h>

#include "numeral_examples.hpp"

namespace roman::step_check {
namespace {

TEST(Check, SubtractsForFourAndNine) {
  numeral_should_be(4, "IV");
  numeral_should_be(9, "IX");
  numeral_should_be(14, "XIV");
  numeral_should_be(40, "XL");
  numeral_should_be(49, "XLIX");
  numeral_should_be(90, "XC");
  numeral_should_be(99, "XCIX");
  numeral_should_be(400, "CD");
  numeral_should_be(900, "CM");
  numeral_should_be(1994, "MCMXCIV");
  numeral_should_be(3444, "MMMCDXLIV");
}

}  // namespace
}  // namespace roman::step_check
