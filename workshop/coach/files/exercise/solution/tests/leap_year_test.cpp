#include "leap_year.hpp"

#include <gtest/gtest.h>

TEST(LeapYear, MostYearsAreNot) { EXPECT_FALSE(is_leap(2022)); }

TEST(LeapYear, EveryFourthYearIs) { EXPECT_TRUE(is_leap(2024)); }

TEST(LeapYear, CenturyIsNoException) { EXPECT_TRUE(is_leap(1900)); }
