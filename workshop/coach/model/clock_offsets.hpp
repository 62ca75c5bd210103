#pragma once

#include <vector>

#include "model/entry.hpp"

namespace kata {

// What to add to each journal's times so that nothing comes before its cause. Clocks that give no reason for
// doubt are believed, and the others are moved forward no further than is needed.
std::vector<Duration> clock_offsets_of(const std::vector<History>& journals);

}  // namespace kata
