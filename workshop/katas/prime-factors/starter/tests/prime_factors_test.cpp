#include "prime_factors.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace primes {
namespace {

// ElementsAre(2, 7) matches a list of exactly 2 and then 7. ElementsAre() matches an empty list.
using testing::ElementsAre;

TEST(PrimeFactors, OneHasNone) { EXPECT_THAT(factors_of(1), ElementsAre()); }

}  // namespace
}  // namespace primes
