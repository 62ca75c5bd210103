#include "statement.hpp"

#include <string>
#include <vector>

namespace bank {
namespace {

std::string two_digits(long long number) {
  if (number < 10) return "0" + std::to_string(number);
  return std::to_string(number);
}

std::string date_text(const Date& date) {
  return std::to_string(date.year) + "-" + two_digits(date.month) + "-" + two_digits(date.day);
}

std::string money_text(Cents cents) {
  if (cents < 0) return "-" + money_text(-cents);
  return std::to_string(cents / 100) + "." + two_digits(cents % 100);
}

}  // namespace

std::string line_for(const Transaction& transaction) {
  return date_text(transaction.date) + " | " + money_text(transaction.amount) + " | " +
         money_text(transaction.balance_after);
}

std::vector<std::string> statement_of(const std::vector<Transaction>& oldest_first) {
  std::vector<std::string> lines{"Date | Amount | Balance"};
  for (auto transaction = oldest_first.rbegin(); transaction != oldest_first.rend(); ++transaction) {
    lines.push_back(line_for(*transaction));
  }
  return lines;
}

}  // namespace bank
