#pragma once

#include "model/line.hpp"
#include "model/snapshot.hpp"

namespace kata {

// " RED  1 failed, 3 passed  180 ms"
Line headline_of(const Run& run);
// The first failure or compiler error with its line of code, or else the first warning.
Lines details_of(const Run& run, const Snapshot& code);

}  // namespace kata
