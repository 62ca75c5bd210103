#include <gtest/gtest.h>

#include "sum_examples.hpp"

namespace calculator::step_check {
namespace {

TEST(Check, AcceptsANamedSeparator) {
  sum_should_be("//;\n1;2", 3);
  sum_should_be("//*\n10*20*30", 60);
  sum_should_be("//x\n4x5", 9);
  sum_should_be("//;\n7", 7);
  sum_should_be("//;\n1;2,3", 6);
  sum_should_be("//;\n1;2,3\n4", 10);
}

}  // namespace
}  // namespace calculator::step_check
