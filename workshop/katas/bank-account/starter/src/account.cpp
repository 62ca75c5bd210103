#include "account.hpp"

namespace bank {

Account::Account(const Clock& /*clock*/, Printer& /*printer*/) {}

void Account::deposit(Cents /*amount*/) {}

void Account::withdraw(Cents /*amount*/) {}

void Account::print_statement() const {}

}  // namespace bank
