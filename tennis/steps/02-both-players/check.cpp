#include <gtest/gtest.h>

#include "call_examples.hpp"

namespace tennis::step_check {
namespace {

TEST(Check, CallsThePointsOfPlayerTwo) {
  call_should_be("2", "Love-Fifteen");
  call_should_be("22", "Love-Thirty");
  call_should_be("222", "Love-Forty");
}

TEST(Check, CallsPlayerOneFirstWhoeverLeads) {
  call_should_be("211", "Thirty-Fifteen");
  call_should_be("122", "Fifteen-Thirty");
  call_should_be("1121", "Forty-Fifteen");
  call_should_be("2221", "Fifteen-Forty");
  call_should_be("22111", "Forty-Thirty");
  call_should_be("12122", "Thirty-Forty");
}

}  // namespace
}  // namespace tennis::step_check
