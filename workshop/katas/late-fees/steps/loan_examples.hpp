// The words that the checks share. Each loan is described from its own data, so the two agree.
#pragma once

#include <string>

#include "database.hpp"
#include "example.hpp"
#include "late_fees.hpp"
#include "records.hpp"

namespace library::step_check {

inline Loan book_due(Day day) { return {.kind = Kind::book, .due = day}; }

inline Loan film_due(Day day) { return {.kind = Kind::film, .due = day}; }

inline std::string words_for(const Loan& loan) {
  std::string words = loan.kind == Kind::book ? "a book" : "a film";
  words += " (due on day " + std::to_string(loan.due);
  if (loan.returned) words += ", returned on day " + std::to_string(*loan.returned);
  if (loan.price) words += ", price " + std::to_string(*loan.price);
  return words + ")";
}

inline void fee_should_be(const Loan& loan, Day today, int expected) {
  example::should_be("On day " + std::to_string(today) + ", the fee for " + words_for(loan), expected,
                     [&] { return fee_for(loan, today); });
}

inline void should_still_ask_the_database() {
  example::should("amount_owed(member_id) should still ask the real database", [] {
    try {
      amount_owed(7);
    } catch (const DatabaseError&) {
      return true;
    }
    return false;
  });
}

}  // namespace library::step_check
