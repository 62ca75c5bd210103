#include <gtest/gtest.h>

#include "numeral_examples.hpp"

namespace roman::step_check {
namespace {

TEST(Check, RepeatsTheLetterI) {
  numeral_should_be(1, "I");
  numeral_should_be(2, "II");
  numeral_should_be(3, "III");
}

}  // namespace
}  // namespace roman::step_check
