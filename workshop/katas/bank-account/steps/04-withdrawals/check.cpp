#include <gtest/gtest.h>

#include <string>

#include "statement_examples.hpp"

namespace bank::step_check {
namespace {

void withdrawal_should_print(Cents amount, const std::string& line) {
  statement_should_be("After a deposit of 1000 and a withdrawal of " + std::to_string(amount),
                      {line, "2031-11-20 | 10.00 | 10.00"}, [&](Branch& branch) {
                        branch.account.deposit(1000);
                        branch.account.withdraw(amount);
                      });
}

TEST(WithdrawalsCheck, PrintsAMinusSignAndTheLowerBalance) {
  withdrawal_should_print(300, "2031-11-20 | -3.00 | 7.00");
  withdrawal_should_print(250, "2031-11-20 | -2.50 | 7.50");
  withdrawal_should_print(5, "2031-11-20 | -0.05 | 9.95");
  withdrawal_should_print(1000, "2031-11-20 | -10.00 | 0.00");
}

TEST(WithdrawalsCheck, PrintsTheStatementOfTheRules) {
  statement_should_be(
      "For the example in the README",
      {"2031-11-20 | 0.05 | 129.55", "2031-03-09 | -20.50 | 129.50", "2031-03-02 | 150.00 | 150.00"},
      [](Branch& branch) {
        branch.clock.date = {2031, 3, 2};
        branch.account.deposit(15000);
        branch.clock.date = {2031, 3, 9};
        branch.account.withdraw(2050);
        branch.clock.date = {2031, 11, 20};
        branch.account.deposit(5);
      });
}

}  // namespace
}  // namespace bank::step_check
