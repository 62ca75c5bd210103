#include <gtest/gtest.h>

#include "sum_examples.hpp"

namespace calculator::step_check {
namespace {

TEST(Check, OneNumberIsItsOwnSum) {
  sum_should_be("", 0);
  sum_should_be("7", 7);
  sum_should_be("42", 42);
  sum_should_be("905", 905);
}

}  // namespace
}  // namespace calculator::step_check
