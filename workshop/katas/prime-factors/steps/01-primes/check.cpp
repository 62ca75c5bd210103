#include <gtest/gtest.h>

#include "factor_examples.hpp"

namespace primes::step_check {
namespace {

TEST(Check, APrimeIsItsOwnFactor) {
  factors_should_be(1, {});
  factors_should_be(2, {2});
  factors_should_be(3, {3});
  factors_should_be(5, {5});
  factors_should_be(13, {13});
  factors_should_be(97, {97});
}

}  // namespace
}  // namespace primes::step_check
