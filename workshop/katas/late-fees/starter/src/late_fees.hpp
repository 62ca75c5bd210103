#pragma once

#include "records.hpp"

namespace library {

// In cents.
int amount_owed(int member_id);

}  // namespace library
