#pragma once

#include <vector>

#include "model/move.hpp"
#include "model/run.hpp"

namespace kata {

// Where a worked solution does not practise what it teaches: one test, then one small change.
// `runs` has the starter's run, and then one for each move.
Sentences problems_of_cycles(const Exercise& exercise, const Moves& moves, const std::vector<Run>& runs);

}  // namespace kata
