#pragma once

#include <vector>

#include "records.hpp"

namespace library {

// All amounts are in cents.

// The full fee, before any rule about the member or the total.
int fee_for(const Loan& loan, Day today);

int amount_owed(const Member& member, const std::vector<Loan>& loans, Day today);

// Asks the real database and the real clock. Throws DatabaseError if the database cannot be reached.
int amount_owed(int member_id);

}  // namespace library
