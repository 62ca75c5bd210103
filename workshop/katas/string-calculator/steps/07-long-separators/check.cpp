#include <gtest/gtest.h>

#include "sum_examples.hpp"

namespace calculator::step_check {
namespace {

TEST(Check, AcceptsSeparatorsInBrackets) {
  sum_should_be("//[*]\n1*2", 3);
  sum_should_be("//[***]\n1***2***3", 6);
  sum_should_be("//[*][%]\n1*2%3", 6);
  sum_should_be("//[***][%]\n1***2%3", 6);
  sum_should_be("//[and][plus][&]\n10and20plus30&40", 100);
  sum_should_be("//[**]\n1**2,3\n4", 10);
}

TEST(Check, UsesTheLongerOfTwoSeparatorsThatFit) {
  sum_should_be("//[*][**]\n1**2*3", 6);
  sum_should_be("//[**][*]\n1**2*3", 6);
}

}  // namespace
}  // namespace calculator::step_check
