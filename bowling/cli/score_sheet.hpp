#pragma once

#include <string>

#include "score_card.hpp"

namespace bowling {

// Ten boxes with marks and running totals, and the total below. It fits 80 columns.
std::string score_sheet(const ScoreCard& card);

}  // namespace bowling
