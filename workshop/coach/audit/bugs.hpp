#pragma once

#include <vector>

#include "audit/trials.hpp"
#include "model/exercises/exercise.hpp"

namespace kata {

struct BugReport {
  enum class Result { measured, exercise_has_none, none_so_far, no_test_fits };

  Result result = Result::measured;
  std::vector<Bug> caught{};
  std::vector<Bug> missed{};
  std::vector<Bug> undecided{};  // No test that ran catches them, but one that was left out might.
  TestNames left_out{};          // They do not compile against the reference solution.
  std::string left_out_because{};
  std::vector<Failure> wrong{};  // Tests that fail on it.

  std::size_t tried() const { return caught.size() + missed.size() + undecided.size(); }
  bool is_all_well() const {
    return result == Result::measured && missed.empty() && undecided.empty() && wrong.empty();
  }
  // The steps none of whose bugs a test was seen to catch.
  std::vector<int> untested_steps() const;
};

// Runs the pair's tests against the solution, with each bug of the first `steps` steps planted in turn.
// `own_tests` are those that run on the pair's own code.
BugReport hunt_bugs(const Snapshot& code, const TestNames& own_tests, const Exercise& exercise, int steps,
                    const AuditTools& tools);

// Those of the steps done whose planted bugs the tests all miss. None while the tests are not green.
std::vector<int> steps_without_tests(const Snapshot& code, const Exercise& exercise, int steps_done,
                                     const AuditTools& tools);

}  // namespace kata
