#pragma once

#include <optional>
#include <string>

#include "model/exercises/exercise.hpp"
#include "ports/laptop.hpp"
#include "workspace/change.hpp"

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
// Throws Blocked.
CaughtUp catch_up(const Workspace& workspace, const Exercise& exercise, const Moves& moves, int step);

}  // namespace kata
