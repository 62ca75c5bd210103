#pragma once

#include <optional>

#include "model/exercise.hpp"
#include "model/progress.hpp"
#include "system/test_runner.hpp"

namespace kata {

struct Assessment {
  // Not known when the pair's own code does not compile.
  Progress progress;
  // The run of the first check that did not pass, if any.
  Run obstacle;
};

// The pair's code with the given tests in the place of their own.
Snapshot with_tests(const Snapshot& code, const Snapshot& tests);
// Runs an exercise's hidden checks on a pair's code, up to the first that fails.
Assessment assess(const Exercise& exercise, const Snapshot& code, const TestRunner& runner,
                  const RunOptions& options = {});

}  // namespace kata
