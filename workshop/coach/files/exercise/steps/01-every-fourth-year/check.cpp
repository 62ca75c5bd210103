#include <gtest/gtest.h>

#include "example.hpp"
#include "leap_year.hpp"

TEST(Check, EveryFourthYearIsALeapYear) {
  example::should("1996 should be a leap year", [] { return is_leap(1996); });
  example::should("1998 should not be a leap year", [] { return !is_leap(1998); });
}
