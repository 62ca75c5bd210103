#pragma once

#include <optional>
#include <string>

#include "system/branch.hpp"

namespace kata {

struct Passed {
  bool was_pushed = false;
  std::string text;
};

struct Taken {
  bool brought_news = false;
  std::string text;
  std::string rescue_branch{};
  // The partner's last run, when it was of exactly the code that is here now.
  std::optional<Entry> last_run{};
};

// Commits and pushes, green or red. Throws Refusal, with the work safe and the remedy named, when it cannot.
Passed pass(const Workspace& workspace, Branch::Hooks hooks = Branch::Hooks::run);
// Brings the partner's work in, after committing one's own. Throws Refusal likewise.
Taken take(const Workspace& workspace);

}  // namespace kata
