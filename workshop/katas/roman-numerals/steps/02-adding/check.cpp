#include <gtest/gtest.h>

#include "numeral_examples.hpp"

namespace roman::step_check {
namespace {

TEST(Check, AddsLettersLargestFirst) {
  numeral_should_be(5, "V");
  numeral_should_be(6, "VI");
  numeral_should_be(10, "X");
  numeral_should_be(20, "XX");
  numeral_should_be(27, "XXVII");
  numeral_should_be(50, "L");
  numeral_should_be(100, "C");
  numeral_should_be(500, "D");
  numeral_should_be(1000, "M");
  numeral_should_be(1666, "MDCLXVI");
  numeral_should_be(2008, "MMVIII");
  numeral_should_be(3888, "MMMDCCCLXXXVIII");
}

}  // namespace
}  // namespace roman::step_check
