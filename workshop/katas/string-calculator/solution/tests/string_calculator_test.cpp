#include "string_calculator.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <stdexcept>

namespace calculator {
namespace {

using testing::StrEq;
using testing::ThrowsMessage;

TEST(StringCalculator, AnEmptyTextIsZero) { EXPECT_EQ(add(""), 0); }

TEST(StringCalculator, OneNumberIsItsOwnSum) { EXPECT_EQ(add("7"), 7); }

TEST(StringCalculator, ANumberCanHaveSeveralDigits) { EXPECT_EQ(add("42"), 42); }

TEST(Separators, ACommaSeparatesTwoNumbers) { EXPECT_EQ(add("1,2"), 3); }

TEST(Separators, ThereCanBeManyNumbers) { EXPECT_EQ(add("10,20,30,40"), 100); }

TEST(Separators, ALineBreakWorksLikeAComma) { EXPECT_EQ(add("1\n2,3"), 6); }

TEST(NamedSeparators, TheFirstLineCanNameOne) { EXPECT_EQ(add("//;\n1;2"), 3); }

TEST(NamedSeparators, CommasAndLineBreaksStillWork) { EXPECT_EQ(add("//*\n1*2,3\n4"), 10); }

TEST(NamedSeparators, OneInBracketsCanBeLong) { EXPECT_EQ(add("//[***]\n1***2"), 3); }

TEST(NamedSeparators, ThereCanBeSeveralInBrackets) { EXPECT_EQ(add("//[and][%]\n1and2%3"), 6); }

TEST(NamedSeparators, TheLongestThatFitsIsUsed) { EXPECT_EQ(add("//[*][**]\n1**2*3"), 6); }

TEST(NamedSeparators, ABracketAloneIsAnOrdinarySeparator) { EXPECT_EQ(add("//[\n1[2"), 3); }

TEST(NegativeNumbers, OneIsRejected) {
  EXPECT_THAT([] { add("1,-2"); }, ThrowsMessage<std::invalid_argument>(StrEq("negative numbers: -2")));
}

TEST(NegativeNumbers, AllAreListedInTheMessage) {
  EXPECT_THAT([] { add("-2,3,-5"); },
              ThrowsMessage<std::invalid_argument>(StrEq("negative numbers: -2, -5")));
}

TEST(NegativeNumbers, ZeroIsNotNegative) { EXPECT_EQ(add("0,4"), 4); }

TEST(LargeNumbers, ANumberAboveAThousandIsLeftOut) { EXPECT_EQ(add("2,1001,3"), 5); }

TEST(LargeNumbers, AThousandStillCounts) { EXPECT_EQ(add("2,1000"), 1002); }

}  // namespace
}  // namespace calculator
