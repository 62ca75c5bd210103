#include <gtest/gtest.h>

#include "sum_examples.hpp"

namespace calculator::step_check {
namespace {

TEST(Check, AddsNumbersBetweenCommas) {
  sum_should_be("1,2", 3);
  sum_should_be("12,30", 42);
  sum_should_be("1,2,3", 6);
  sum_should_be("5,5,5,5", 20);
  sum_should_be("1,2,3,4,5,6,7,8,9,10", 55);
}

}  // namespace
}  // namespace calculator::step_check
