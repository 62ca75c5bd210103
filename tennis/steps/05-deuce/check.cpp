#include <gtest/gtest.h>

#include "call_examples.hpp"

namespace tennis::step_check {
namespace {

TEST(Check, CallsDeuceHoweverItIsReached) {
  call_should_be("121212", "Deuce");
  call_should_be("111222", "Deuce");
  call_should_be("222111", "Deuce");
}

TEST(Check, CallsNoDeuceEarlier) {
  call_should_be("1212", "Thirty-all");
  call_should_be("12121", "Forty-Thirty");
  call_should_be("12122", "Thirty-Forty");
}

}  // namespace
}  // namespace tennis::step_check
