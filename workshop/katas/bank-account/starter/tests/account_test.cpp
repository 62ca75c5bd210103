#include "account.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

namespace bank {
namespace {

using testing::_;
using testing::NiceMock;

class MockClock : public Clock {
 public:
  MOCK_METHOD(Date, today, (), (const, override));
};

class MockPrinter : public Printer {
 public:
  MOCK_METHOD(void, print_line, (const std::string& line), (override));
};

TEST(AnAccount, PrintsNothingUntilItIsAsked) {
  NiceMock<MockClock> clock;
  MockPrinter printer;
  Account account(clock, printer);
  EXPECT_CALL(printer, print_line(_)).Times(0);

  account.deposit(1000);
}

}  // namespace
}  // namespace bank
