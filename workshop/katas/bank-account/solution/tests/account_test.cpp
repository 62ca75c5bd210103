#include "account.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <stdexcept>
#include <string>
#include <vector>

namespace bank {
namespace {

using testing::_;
using testing::InSequence;
using testing::NiceMock;
using testing::Return;
using testing::StrictMock;

class MockClock : public Clock {
 public:
  MOCK_METHOD(Date, today, (), (const, override));
};

class MockPrinter : public Printer {
 public:
  MOCK_METHOD(void, print_line, (const std::string& line), (override));
};

constexpr const char* heading = "Date | Amount | Balance";

class AnAccount : public testing::Test {
 protected:
  AnAccount() { today_is({2031, 3, 2}); }

  // The clock is a stub: no test cares how often the account asks it.
  void today_is(Date date) { ON_CALL(clock, today()).WillByDefault(Return(date)); }

  // The printer is a mock: its calls are the result that the customer wants.
  void expect_printed(const std::vector<std::string>& lines) {
    InSequence in_order;
    for (const std::string& line : lines) EXPECT_CALL(printer, print_line(line)).RetiresOnSaturation();
  }

  NiceMock<MockClock> clock;
  StrictMock<MockPrinter> printer;
  Account account{clock, printer};
};

// The acceptance test. It was written first, and was disabled until withdrawals worked.
TEST_F(AnAccount, PrintsAStatementOfAllItsTransactions) {
  today_is({2031, 3, 2});
  account.deposit(15000);
  today_is({2031, 3, 9});
  account.withdraw(2050);
  today_is({2031, 11, 20});
  account.deposit(5);
  expect_printed({
      "Date | Amount | Balance",
      "2031-11-20 | 0.05 | 129.55",
      "2031-03-09 | -20.50 | 129.50",
      "2031-03-02 | 150.00 | 150.00",
  });

  account.print_statement();
}

TEST_F(AnAccount, PrintsNothingUntilItIsAsked) {
  EXPECT_CALL(printer, print_line(_)).Times(0);

  account.deposit(1000);
}

TEST_F(AnAccount, PrintsOnlyTheHeadingWhenItIsNew) {
  EXPECT_CALL(printer, print_line(heading));

  account.print_statement();
}

TEST_F(AnAccount, PrintsADepositWithTheDayOnWhichItWasMade) {
  today_is({2031, 11, 20});
  account.deposit(1234);
  today_is({2031, 12, 31});
  expect_printed({heading, "2031-11-20 | 12.34 | 12.34"});

  account.print_statement();
}

TEST_F(AnAccount, PrintsTheNewestDepositFirstWithTheBalanceAfterEach) {
  account.deposit(1000);
  account.deposit(250);
  expect_printed({heading, "2031-03-02 | 2.50 | 12.50", "2031-03-02 | 10.00 | 10.00"});

  account.print_statement();
}

TEST_F(AnAccount, PrintsTheSameStatementASecondTime) {
  account.deposit(1000);
  expect_printed({heading, "2031-03-02 | 10.00 | 10.00", heading, "2031-03-02 | 10.00 | 10.00"});

  account.print_statement();
  account.print_statement();
}

TEST_F(AnAccount, SubtractsAWithdrawalFromTheBalance) {
  account.deposit(1000);
  account.withdraw(250);
  expect_printed({heading, "2031-03-02 | -2.50 | 7.50", "2031-03-02 | 10.00 | 10.00"});

  account.print_statement();
}

TEST_F(AnAccount, LetsTheWholeBalanceBeWithdrawn) {
  account.deposit(1000);
  account.withdraw(1000);
  expect_printed({heading, "2031-03-02 | -10.00 | 0.00", "2031-03-02 | 10.00 | 10.00"});

  account.print_statement();
}

TEST_F(AnAccount, RejectsAWithdrawalOfMoreThanIsLeft) {
  account.deposit(1000);
  account.withdraw(400);

  EXPECT_THROW(account.withdraw(601), NotEnoughMoney);
}

TEST_F(AnAccount, RejectsAnAmountOfZero) {
  EXPECT_THROW(account.deposit(0), std::invalid_argument);
  EXPECT_THROW(account.withdraw(0), std::invalid_argument);
}

TEST_F(AnAccount, RejectsANegativeAmount) {
  EXPECT_THROW(account.deposit(-1), std::invalid_argument);
  EXPECT_THROW(account.withdraw(-1), std::invalid_argument);
}

TEST_F(AnAccount, AcceptsOneCent) { EXPECT_NO_THROW(account.deposit(1)); }

TEST_F(AnAccount, LeavesARejectedTransactionOffTheStatement) {
  EXPECT_THROW(account.deposit(-1), std::invalid_argument);
  EXPECT_THROW(account.withdraw(1), NotEnoughMoney);
  expect_printed({heading});

  account.print_statement();
}

}  // namespace
}  // namespace bank
