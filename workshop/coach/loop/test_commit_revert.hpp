#pragma once

#include "loop/tester.hpp"
#include "workspace/change.hpp"

namespace kata {

struct Settled {
  enum class How { left_alone, committed, reverted, behaviour_changed };

  How how = How::left_alone;
  Replaced reverted{};
  int kept = 0;  // The run that holds what was reverted.
};

// Green commits, unless it changed behaviour that was to be preserved. Red returns the production code to the
// last commit, and keeps the tests. Throws Blocked.
Settled commit_or_revert(const Workspace& workspace, const Attempt& attempt, bool behaviour_is_preserved);

}  // namespace kata
