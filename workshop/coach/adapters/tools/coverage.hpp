#pragma once

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "model/time.hpp"
#include "model/verdict/run.hpp"

namespace kata {

// The counts of a trace file, and the places of what did not run.
Coverage coverage_in_lcov(const std::string& trace);

// That of a new workspace, which the coach uses for every project.
fs::path coverage_script();
// As `make coverage` does. Throws Refusal or Error as that fails.
Coverage measure_coverage(const fs::path& workspace, Duration timeout);

// What such a script, run in `root`, has left in `folder`. Throws as above.
Coverage coverage_from(const Outcome& outcome, const fs::path& folder, const fs::path& root);

}  // namespace kata
