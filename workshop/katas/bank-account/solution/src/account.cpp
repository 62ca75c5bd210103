#include "account.hpp"

#include <stdexcept>
#include <string>

#include "statement.hpp"

namespace bank {
namespace {

void require_positive(Cents amount) {
  if (amount <= 0) throw std::invalid_argument("an amount must be at least one cent");
}

}  // namespace

Account::Account(const Clock& clock, Printer& printer) : clock_(clock), printer_(printer) {}

void Account::deposit(Cents amount) {
  require_positive(amount);
  record(amount);
}

void Account::withdraw(Cents amount) {
  require_positive(amount);
  if (amount > balance()) throw NotEnoughMoney("the amount is more than the balance");
  record(-amount);
}

void Account::print_statement() const {
  for (const std::string& line : statement_of(transactions_)) printer_.print_line(line);
}

Cents Account::balance() const {
  if (transactions_.empty()) return 0;
  return transactions_.back().balance_after;
}

void Account::record(Cents change) {
  transactions_.push_back({.date = clock_.today(), .amount = change, .balance_after = balance() + change});
}

}  // namespace bank
