#include <gtest/gtest.h>

#include "call_examples.hpp"

namespace tennis::step_check {
namespace {

TEST(Check, CallsThePointsOfPlayerOne) {
  call_should_be("", "Love-all");
  call_should_be("1", "Fifteen-Love");
  call_should_be("11", "Thirty-Love");
  call_should_be("111", "Forty-Love");
}

}  // namespace
}  // namespace tennis::step_check
