#include <gtest/gtest.h>

#include "statement_examples.hpp"

namespace bank::step_check {
namespace {

void deposit_three_times(Branch& branch) {
  branch.account.deposit(300);
  branch.account.deposit(900);
  branch.account.deposit(100);
}

TEST(ManyDepositsCheck, PrintsTheNewestFirst) {
  statement_should_be("After a deposit of 1000, and one of 250 on the next day",
                      {"2031-11-21 | 2.50 | 12.50", "2031-11-20 | 10.00 | 10.00"}, [](Branch& branch) {
                        branch.account.deposit(1000);
                        branch.clock.date = {2031, 11, 21};
                        branch.account.deposit(250);
                      });
}

TEST(ManyDepositsCheck, KeepsTheOrderWithinADayAndOnASecondStatement) {
  const Lines lines{"2031-11-20 | 1.00 | 13.00", "2031-11-20 | 9.00 | 12.00", "2031-11-20 | 3.00 | 3.00"};
  statement_should_be("After deposits of 300, 900 and 100 on one day", lines, deposit_three_times);
  statement_should_be("For a second statement after deposits of 300, 900 and 100", lines, [](Branch& branch) {
    deposit_three_times(branch);
    branch.account.print_statement();
    branch.printer.lines.clear();
  });
}

}  // namespace
}  // namespace bank::step_check
