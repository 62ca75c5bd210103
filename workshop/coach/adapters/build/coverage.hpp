#pragma once

#include "adapters/os/files.hpp"
#include "model/coverage.hpp"

namespace kata {

// Runs the workspace's scripts/coverage.sh, as `make coverage` does. Throws Refusal or Error as that fails.
Coverage measure_coverage(const fs::path& workspace);

}  // namespace kata
