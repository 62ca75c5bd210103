#pragma once

#include "model/coverage.hpp"

namespace kata {

// The counts of a trace file, and the places of what did not run.
// workshop/coach/files/workspace/scripts/lcov-report.sh writes it.
Coverage coverage_in_lcov(const std::string& trace);

}  // namespace kata
