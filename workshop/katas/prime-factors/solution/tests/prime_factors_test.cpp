#include "prime_factors.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <stdexcept>

namespace primes {
namespace {

using testing::ElementsAre;

TEST(PrimeFactors, OneHasNone) { EXPECT_THAT(factors_of(1), ElementsAre()); }

TEST(PrimeFactors, TwoIsItsOwnFactor) { EXPECT_THAT(factors_of(2), ElementsAre(2)); }

TEST(PrimeFactors, AnOddPrimeIsItsOwnFactor) { EXPECT_THAT(factors_of(3), ElementsAre(3)); }

TEST(PrimeFactors, AFactorCanAppearTwice) { EXPECT_THAT(factors_of(4), ElementsAre(2, 2)); }

TEST(PrimeFactors, TheSmallestComesFirst) { EXPECT_THAT(factors_of(6), ElementsAre(2, 3)); }

TEST(PrimeFactors, AFactorCanAppearManyTimes) { EXPECT_THAT(factors_of(8), ElementsAre(2, 2, 2)); }

TEST(PrimeFactors, AnOddFactorCanAppearTwice) { EXPECT_THAT(factors_of(9), ElementsAre(3, 3)); }

TEST(PrimeFactors, AProductOfPrimesGivesThosePrimesBack) {
  EXPECT_THAT(factors_of(2 * 3 * 3 * 5 * 11 * 13), ElementsAre(2, 3, 3, 5, 11, 13));
}

TEST(PrimeFactors, ZeroIsRejected) { EXPECT_THROW(factors_of(0), std::invalid_argument); }

TEST(PrimeFactors, ANegativeNumberIsRejected) { EXPECT_THROW(factors_of(-6), std::invalid_argument); }

}  // namespace
}  // namespace primes
