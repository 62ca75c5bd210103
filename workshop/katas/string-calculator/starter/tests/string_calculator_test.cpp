#include "string_calculator.hpp"

#include <gtest/gtest.h>

namespace calculator {
namespace {

TEST(StringCalculator, AnEmptyTextIsZero) { EXPECT_EQ(add(""), 0); }

}  // namespace
}  // namespace calculator
