#pragma once

#include <string>

#include "loop/session.hpp"
#include "system/journal.hpp"

namespace kata {

inline const std::string tcr_notice =
    "Test-commit-revert is on: green commits, and red reverts src/. Turn your editor's autosave off.";

// Green commits. Red returns src/ to the last commit and keeps the tests. Returns what was done, if anything.
std::string commit_or_revert(const Workspace& workspace, Journal& journal, const Attempt& attempt);

}  // namespace kata
