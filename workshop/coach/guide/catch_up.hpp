#pragma once

#include <string>

#include "model/exercise.hpp"
#include "system/workspace.hpp"

namespace kata {

// A step's number or its folder's name. Throws Error for anything else.
int step_named(const Exercise& exercise, const std::string& name);
// Commits the pair's work, then gives src/ and tests/ that checkpoint's files.
// Returns the run number under which `kata undo` finds their own.
int catch_up(const Workspace& workspace, const Exercise& exercise, int step);

}  // namespace kata
