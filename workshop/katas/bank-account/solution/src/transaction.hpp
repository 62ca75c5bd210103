#pragma once

#include "cents.hpp"
#include "date.hpp"

namespace bank {

struct Transaction {
  Date date;
  Cents amount;  // Negative for a withdrawal.
  Cents balance_after;
};

}  // namespace bank
