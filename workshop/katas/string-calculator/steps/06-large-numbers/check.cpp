#include <gtest/gtest.h>

#include "sum_examples.hpp"

namespace calculator::step_check {
namespace {

TEST(Check, LeavesOutNumbersAboveAThousand) {
  sum_should_be("2,1001", 2);
  sum_should_be("2,1000", 1002);
  sum_should_be("1001", 0);
  sum_should_be("1,5000,2", 3);
  sum_should_be("600,700", 1300);
}

}  // namespace
}  // namespace calculator::step_check
