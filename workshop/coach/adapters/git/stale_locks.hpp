#pragma once

#include <string>

#include "adapters/git/git.hpp"

namespace kata {

// For a git command that stumbled on a lock file. Waits briefly for a live program to let go of it, and
// removes it if no program can be holding it. True when the command is worth another try. Throws Refusal,
// naming the lock, when it stays held.
bool clear_the_lock_named_in(const std::string& complaint, const Git& git);

}  // namespace kata
