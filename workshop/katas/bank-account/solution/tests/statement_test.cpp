#include "statement.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace bank {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

// A line is made from plain values, so these tests need no mock.

TEST(AStatementLine, ShowsTheDateTheAmountAndTheBalance) {
  const Transaction deposit{.date = {2031, 10, 25}, .amount = 1234, .balance_after = 567890};

  EXPECT_EQ(line_for(deposit), "2031-10-25 | 12.34 | 5678.90");
}

TEST(AStatementLine, GivesTheMonthAndTheDayTwoDigits) {
  const Transaction deposit{.date = {2031, 3, 9}, .amount = 1234, .balance_after = 1234};

  EXPECT_THAT(line_for(deposit), StartsWith("2031-03-09 |"));
}

TEST(AStatementLine, GivesTheCentsTwoDigits) {
  const Transaction deposit{.date = {2031, 10, 25}, .amount = 5, .balance_after = 700};

  EXPECT_THAT(line_for(deposit), EndsWith("| 0.05 | 7.00"));
}

TEST(AStatementLine, KeepsTheMinusSignOfASmallWithdrawal) {
  const Transaction withdrawal{.date = {2031, 10, 25}, .amount = -1, .balance_after = 999};

  EXPECT_THAT(line_for(withdrawal), HasSubstr("| -0.01 |"));
}

}  // namespace
}  // namespace bank
