#include "roman_numerals.hpp"

#include <gtest/gtest.h>

namespace roman {
namespace {

TEST(ToRoman, WritesOneAsI) { EXPECT_EQ(to_roman(1), "I"); }

}  // namespace
}  // namespace roman
