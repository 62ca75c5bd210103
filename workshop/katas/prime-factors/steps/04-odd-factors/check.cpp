#include <gtest/gtest.h>

#include "factor_examples.hpp"

namespace primes::step_check {
namespace {

TEST(Check, FindsOddFactors) {
  factors_should_be(9, {3, 3});
  factors_should_be(15, {3, 5});
  factors_should_be(25, {5, 5});
  factors_should_be(27, {3, 3, 3});
  factors_should_be(49, {7, 7});
  factors_should_be(60, {2, 2, 3, 5});
  factors_should_be(121, {11, 11});
  factors_should_be(1001, {7, 11, 13});
  factors_should_be(10403, {101, 103});
  factors_should_be(720720, {2, 2, 2, 2, 3, 3, 5, 7, 11, 13});
}

}  // namespace
}  // namespace primes::step_check
