#include "late_fees.hpp"

#include <algorithm>
#include <vector>

#include "database.hpp"
#include "system_clock.hpp"

namespace library {
namespace {

constexpr int film_fee_per_day = 100;
constexpr int book_fee_per_day = 20;
constexpr int higher_book_fee_per_day = 50;
constexpr int days_of_grace_for_books = 2;
constexpr int days_before_the_higher_fee = 14;
constexpr int highest_fee = 1500;
constexpr int adult_age = 16;
constexpr int smallest_total_to_charge = 100;

int days_late(const Loan& loan, Day today) {
  const Day last_day = loan.returned.value_or(today);
  return std::max(last_day - loan.due, 0);
}

int film_fee(int days) { return days * film_fee_per_day; }

// Once the days of grace are over, they are charged too.
int book_fee(int days) {
  if (days <= days_of_grace_for_books) return 0;
  const int first_days = std::min(days, days_before_the_higher_fee);
  const int later_days = days - first_days;
  return first_days * book_fee_per_day + later_days * higher_book_fee_per_day;
}

int limit_for(const Loan& loan) {
  if (loan.price) return std::min(*loan.price, highest_fee);
  return highest_fee;
}

int fee_to_pay(const Member& member, const Loan& loan, Day today) {
  if (member.age >= adult_age) return fee_for(loan, today);
  if (loan.kind == Kind::book) return 0;
  return fee_for(loan, today) / 2;
}

}  // namespace

int fee_for(const Loan& loan, Day today) {
  const int days = days_late(loan, today);
  const int fee = loan.kind == Kind::film ? film_fee(days) : book_fee(days);
  return std::min(fee, limit_for(loan));
}

int amount_owed(const Member& member, const std::vector<Loan>& loans, Day today) {
  int total = 0;
  for (const Loan& loan : loans) total += fee_to_pay(member, loan, today);
  if (total < smallest_total_to_charge) return 0;
  return total;
}

// No unit test can get past the database, so this function only fetches, and decides nothing.
int amount_owed(int member_id) {
  const Database& database = Database::instance();
  return amount_owed(database.find_member(member_id), database.loans_of(member_id), SystemClock::today());
}

}  // namespace library
