#pragma once

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "model/coverage.hpp"
#include "model/time.hpp"

namespace kata {

// Runs the workspace's scripts/coverage.sh, as `make coverage` does. Throws Refusal or Error as that fails.
Coverage measure_coverage(const fs::path& workspace, Duration timeout);

// What such a script, run in `root`, has left in `folder`. Throws as above.
Coverage coverage_from(const Outcome& outcome, const fs::path& folder, const fs::path& root);

}  // namespace kata
