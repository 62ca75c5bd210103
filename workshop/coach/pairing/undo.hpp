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

struct Approved {
  Paths files{};
  int kept = 0;  // The run that takes it back.
};

// Makes what the tests received the approved output: of all of them, or of those whose files' paths contain
// `test`. Throws Blocked.
Approved approve(const Workspace& workspace, const std::string& test);

}  // namespace kata
