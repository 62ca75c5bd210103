#pragma once

#include <stdexcept>
#include <vector>

#include "cents.hpp"
#include "clock.hpp"
#include "printer.hpp"
#include "transaction.hpp"

namespace bank {

class NotEnoughMoney : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Account {
 public:
  // The clock and the printer must outlive the account.
  Account(const Clock& clock, Printer& printer);

  // Both throw std::invalid_argument for an amount of zero or less, and withdraw() throws NotEnoughMoney
  // for more than the balance. The account then stays as it was.
  void deposit(Cents amount);
  void withdraw(Cents amount);

  void print_statement() const;

 private:
  Cents balance() const;
  void record(Cents change);

  const Clock& clock_;
  Printer& printer_;
  std::vector<Transaction> transactions_;  // Oldest first.
};

}  // namespace bank
