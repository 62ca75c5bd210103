#pragma once

namespace bank {

// Money is a whole number, because a double cannot hold 0.10 exactly.
using Cents = long long;

}  // namespace bank
