// For the checks from step 2 on, which adds the function that this calls.
#pragma once

#include <string>
#include <vector>

#include "example.hpp"
#include "late_fees.hpp"
#include "loan_examples.hpp"
#include "records.hpp"

namespace library::step_check {

inline void should_owe(int age, const std::vector<Loan>& loans, Day today, int expected) {
  std::string items;
  for (const Loan& loan : loans) items += (items.empty() ? "" : " and ") + words_for(loan);
  if (items.empty()) items = "no loans";
  const std::string subject = "On day " + std::to_string(today) + ", the amount that a member aged " +
                              std::to_string(age) + " owes for " + items;
  example::should_be(subject, expected, [&] { return amount_owed(Member{.age = age}, loans, today); });
}

}  // namespace library::step_check
