#pragma once

#include "cents.hpp"
#include "clock.hpp"
#include "printer.hpp"

namespace bank {

class Account {
 public:
  // The clock and the printer must outlive the account.
  Account(const Clock& clock, Printer& printer);

  void deposit(Cents amount);
  void withdraw(Cents amount);
  void print_statement() const;
};

}  // namespace bank
