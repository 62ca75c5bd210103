#pragma once

#include <optional>

#include "workspace/change.hpp"

namespace kata {

struct Undone {
  std::optional<Entry> destination{};  // Nothing when there is no such run.
  Replaced replaced{};
  int kept = 0;  // The run that brings back what was replaced.
};

// Returns the files to that run, or else to the last green of this turn. Throws Blocked.
Undone undo(const Workspace& workspace, std::optional<int> run);

}  // namespace kata
