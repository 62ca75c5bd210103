#pragma once

#include "adapters/exercises/catalogue.hpp"
#include "cli/local_workspace.hpp"
#include "rounds/rounds.hpp"

namespace kata {

// A facilitator's own exercises, on their way through a room.

// Names the exercise, which is one of the catalogue or an adopted folder, and packs it unless every laptop
// has it. Throws Error when it is unknown.
void pack(const std::string& exercise_or_folder, Announcement& announcement);

// With the exercises among a round's files, which are unpacked in the cache and never in a workspace.
Catalogue catalogue_with_round_files(const std::string& room, const std::string& files_id);

// With those that the workspace's round brought, if any.
Catalogue catalogue_for(const LocalWorkspace& local);

// For a change to a running round, so that a correction reaches the pairs.
void pack_again(const std::string& exercise, Announcement& announcement);
// Whether the workspace has now moved to a newer copy of its exercise. Throws RoomTrouble.
bool take_corrections(const Workspace& workspace, const std::string& room, const Round& round);

}  // namespace kata
