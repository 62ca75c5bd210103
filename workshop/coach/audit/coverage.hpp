#pragma once

#include <string>
#include <vector>

#include "model/run.hpp"
#include "system/workspace.hpp"

namespace kata {

struct Coverage {
  int hit = 0;
  int of = 0;
  std::vector<Failure> uncovered{};  // The message is the line's text.
  fs::path html{};
  fs::path lcov{};
  std::string printed{};  // The script's own account.
};

// Runs the workspace's scripts/coverage.sh, as `make coverage` does. Throws Refusal or Error as that fails.
Coverage measure_coverage(const Workspace& workspace);

}  // namespace kata
