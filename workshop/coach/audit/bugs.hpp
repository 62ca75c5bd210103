#pragma once

#include <vector>

#include "audit/trials.hpp"
#include "model/exercise.hpp"

namespace kata {

struct BugReport {
  int caught = 0;
  std::vector<Bug> missed;
  Words left_out;  // Tests that do not compile against the reference solution.
  std::string left_out_because;
  std::vector<Failure> wrong;    // Tests that fail on it.
  std::string nothing_measured;  // The reason, when nothing was.

  int tried() const { return caught + static_cast<int>(missed.size()); }
};

// Runs the pair's tests against the solution, with each bug of the first `steps` steps planted in turn.
// `own` is the green run of the pair's code.
BugReport hunt_bugs(const Snapshot& code, const Run& own, const Exercise& exercise, int steps,
                    const TestRunner& runner, const OnProgress& on_progress);

}  // namespace kata
