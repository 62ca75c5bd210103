#include <gtest/gtest.h>

#include "factor_examples.hpp"

namespace primes::step_check {
namespace {

TEST(Check, ListsEveryTwo) {
  factors_should_be(8, {2, 2, 2});
  factors_should_be(12, {2, 2, 3});
  factors_should_be(16, {2, 2, 2, 2});
  factors_should_be(56, {2, 2, 2, 7});
  factors_should_be(1024, {2, 2, 2, 2, 2, 2, 2, 2, 2, 2});
}

}  // namespace
}  // namespace primes::step_check
