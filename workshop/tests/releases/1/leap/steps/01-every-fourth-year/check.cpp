#include <gtest/gtest.h>

#include "leap_year.hpp"

TEST(Check, EveryFourthYearIsALeapYear) {
  EXPECT_TRUE(is_leap(1996));
  EXPECT_FALSE(is_leap(1998));
}
