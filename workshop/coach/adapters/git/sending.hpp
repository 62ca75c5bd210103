#pragma once

#include "adapters/git/git.hpp"
#include "model/files/names.hpp"

namespace kata {

// All that a workspace sends to its room is made here, from what may go.

// Copies the journal's entries after `last_sent` with the kata's source code alone, on top of the room's
// commit `base`. Both are empty for a journal that the room does not have. Returns the last copy, or else the
// base.
std::string journal_for_the_room(const Git& git, const Manifest& pair, const std::string& last_sent,
                                 const std::string& base);

// That commit of the pair's branch, if all that the coach has committed on the way there may still go.
// Otherwise one new commit with the rest, to which the branch is moved. No file on the disk changes.
std::string commit_for_the_room(const Git& git, const Manifest& pair, const std::string& commit);

}  // namespace kata
