#include <gtest/gtest.h>

#include <functional>
#include <stdexcept>
#include <string>

#include "account.hpp"
#include "example.hpp"
#include "statement_examples.hpp"

namespace bank::step_check {
namespace {

using Request = std::function<void(Account&)>;

template <typename Exception>
bool throws(const Request& request, Account& account) {
  try {
    request(account);
  } catch (const Exception&) {
    return true;
  }
  return false;
}

void leave_600(Account& account) {
  account.deposit(1000);
  account.withdraw(400);
}

template <typename Exception>
void should_reject(const std::string& call, const std::string& exception, const Request& request) {
  example::should("After deposit(1000) and withdraw(400), " + call + " should throw " + exception, [&] {
    Branch branch;
    leave_600(branch.account);
    return throws<Exception>(request, branch.account);
  });
  statement_should_be("After deposit(1000), withdraw(400), a rejected " + call + " and deposit(1)",
                      {"2031-11-20 | 0.01 | 6.01", "2031-11-20 | -4.00 | 6.00", "2031-11-20 | 10.00 | 10.00"},
                      [&](Branch& branch) {
                        leave_600(branch.account);
                        throws<Exception>(request, branch.account);
                        branch.account.deposit(1);
                      });
}

void should_reject_amount(Cents amount) {
  should_reject<std::invalid_argument>("deposit(" + std::to_string(amount) + ")", "std::invalid_argument",
                                       [&](Account& account) { account.deposit(amount); });
  should_reject<std::invalid_argument>("withdraw(" + std::to_string(amount) + ")", "std::invalid_argument",
                                       [&](Account& account) { account.withdraw(amount); });
}

TEST(RejectionsCheck, RejectsZeroOrLess) {
  should_reject_amount(0);
  should_reject_amount(-1);
}

TEST(RejectionsCheck, RejectsMoreThanTheBalance) {
  example::should("On a new account, withdraw(1) should throw NotEnoughMoney", [] {
    Branch branch;
    return throws<NotEnoughMoney>([](Account& account) { account.withdraw(1); }, branch.account);
  });
  should_reject<NotEnoughMoney>("withdraw(601)", "NotEnoughMoney",
                                [](Account& account) { account.withdraw(601); });
}

}  // namespace
}  // namespace bank::step_check
