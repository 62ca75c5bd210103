#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/exercises/exercise.hpp"
#include "ports/project.hpp"
#include "ports/workspace.hpp"
#include "workspace/workspace.hpp"

namespace kata {

struct Hint {
  int number = 0;  // From 1; 0 when every step is done.
  int of = 0;
  std::string text{};
  bool can_catch_up = true;
};

// Each call gives the step's next hint, and after the last begins again.
Hint next_hint(const Exercise& exercise, const Progress& progress, Notes& notes);

// A step's number or its folder's name. Step 0 is the starter.
std::optional<int> step_named(const Exercise& exercise, const std::string& name);

struct CaughtUp {
  int step = 0;
  int kept = 0;  // The run under which `kata undo` finds the pair's own work.
  Replaced replaced{};
};

// Commits the pair's work, then gives src/ and tests/, or all of an adopted folder, that checkpoint's files.
// Throws Refusal.
CaughtUp catch_up(const Workspace& workspace, const Exercise& exercise, const Moves& moves, int step);

struct WrittenBranch {
  enum class Result { written, is_checked_out, has_someones_commits };

  std::string name;
  std::string commit;
  Result result = Result::written;
};

// Writes starter/<exercise> and solution/<exercise>, with a commit for each move.
// The same exercise always gives the same commits. `workspace` is a new one, but for the name of its pair.
std::vector<WrittenBranch> write_branches(Branch& repository, const Exercise& exercise, const Moves& moves,
                                          const Snapshot& workspace);

struct Recorded {
  std::string branch;
  Exercise exercise;  // With the starter that the branch has.
  Moves moves;
  std::string kept;  // The branch that has `old_files`.
};

// The way back: the solution branch, as its author has edited it, as a starter and moves that are to replace
// `old_files`. Throws Refusal, having changed nothing, when the branch does not tell such a story.
Recorded record_branch(Branch& repository, Exercise exercise, const Snapshot& old_files,
                       const TestRunner& runner);

}  // namespace kata
