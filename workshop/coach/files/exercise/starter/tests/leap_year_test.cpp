#include "leap_year.hpp"

#include <gtest/gtest.h>

TEST(LeapYear, MostYearsAreNot) { EXPECT_FALSE(is_leap(2022)); }
