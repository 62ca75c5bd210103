#include <gtest/gtest.h>

#include "sum_examples.hpp"

namespace calculator::step_check {
namespace {

TEST(Check, AcceptsLineBreaks) {
  sum_should_be("1\n2", 3);
  sum_should_be("1\n2,3", 6);
  sum_should_be("1,2\n3", 6);
  sum_should_be("10\n20\n30,40", 100);
}

}  // namespace
}  // namespace calculator::step_check
