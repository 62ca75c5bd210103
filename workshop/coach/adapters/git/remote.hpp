#pragma once

#include <string>

#include "adapters/git/git_objects.hpp"

// What workspaces and facilitators both do with a git remote.

namespace kata {

// Why Git::reach() failed, and what to do about it.
RoomTrouble trouble_with_remote(const Outcome& outcome);
// A folder becomes an absolute path. Throws Error for what git would take as an option.
std::string remote_address(const std::string& typed);

// These throw RoomTrouble.
Refs refs_in_remote(const Git& git, const std::string& address, const Names& patterns,
                    const Cancellation& cancelled = {});
// Pushes a branch and a ref such as journals have, and deletes them again. Returns whether it took the
// second.
bool try_pushing_to(const std::string& address);

Outcome fetch_from(const Git& git, const std::string& address, const Arguments& refspecs,
                   const Cancellation& cancelled = {});

}  // namespace kata
