#include <gtest/gtest.h>

#include <string>

#include "statement_examples.hpp"

namespace bank::step_check {
namespace {

void deposit_should_print(Cents amount, const std::string& line) {
  statement_should_be("After a deposit of " + std::to_string(amount), {line},
                      [&](Branch& branch) { branch.account.deposit(amount); });
}

TEST(OneDepositCheck, PrintsTheAmountAndTheBalance) {
  deposit_should_print(1234, "2031-11-20 | 12.34 | 12.34");
  deposit_should_print(15000, "2031-11-20 | 150.00 | 150.00");
  deposit_should_print(5, "2031-11-20 | 0.05 | 0.05");
  deposit_should_print(123456710, "2031-11-20 | 1234567.10 | 1234567.10");
}

TEST(OneDepositCheck, PrintsTheDayOfTheDeposit) {
  statement_should_be("After a deposit of 1234 on 2 March 2032", {"2032-03-02 | 12.34 | 12.34"},
                      [](Branch& branch) {
                        branch.clock.date = {2032, 3, 2};
                        branch.account.deposit(1234);
                      });
  statement_should_be("Ten days after a deposit of 1234 on 20 November 2031", {"2031-11-20 | 12.34 | 12.34"},
                      [](Branch& branch) {
                        branch.account.deposit(1234);
                        branch.clock.date = {2031, 11, 30};
                      });
}

}  // namespace
}  // namespace bank::step_check
