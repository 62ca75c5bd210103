#pragma once

#include <optional>
#include <string>

#include "model/move.hpp"
#include "workspace/change.hpp"

namespace kata {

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
