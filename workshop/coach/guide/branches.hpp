#pragma once

#include <string>
#include <vector>

#include "ports/branch.hpp"
#include "ports/exercises.hpp"
#include "ports/test_runner.hpp"

namespace kata {

struct WrittenBranch {
  enum class Result { written, is_checked_out, has_someones_commits };

  std::string name;
  std::string commit;
  Result result = Result::written;
};

// Writes starter/<exercise> and solution/<exercise>, with a commit for each move.
// The same exercise always gives the same commits.
std::vector<WrittenBranch> write_branches(Branch& repository, const Exercises& exercises,
                                          const Exercise& exercise);

struct Recorded {
  std::string branch;
  int moves = 0;
  std::string kept;  // The branch that has the files which were replaced.
};

// The way back: the solution branch, as its author has edited it, becomes the exercise's starter and moves.
// Throws Refusal, having changed nothing, when the branch does not tell such a story.
Recorded record_branch(Branch& repository, Exercises& exercises, Exercise exercise, const TestRunner& runner);

}  // namespace kata
