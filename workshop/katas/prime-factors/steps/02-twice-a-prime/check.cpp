#include <gtest/gtest.h>

#include "factor_examples.hpp"

namespace primes::step_check {
namespace {

TEST(Check, SplitsTwiceAPrime) {
  factors_should_be(4, {2, 2});
  factors_should_be(6, {2, 3});
  factors_should_be(10, {2, 5});
  factors_should_be(14, {2, 7});
  factors_should_be(194, {2, 97});
}

}  // namespace
}  // namespace primes::step_check
