#pragma once

#include "workspace/change.hpp"

namespace kata {

struct Approved {
  Paths files{};
  int kept = 0;  // The run that takes it back.
};

// Makes what the tests received the approved output: of all of them, or of those whose files' paths contain
// `test`. Throws Blocked.
Approved approve(const Workspace& workspace, const std::string& test);

}  // namespace kata
