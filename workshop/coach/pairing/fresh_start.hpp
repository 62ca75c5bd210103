#pragma once

#include "model/exercises/round.hpp"
#include "ports/room.hpp"
#include "workspace/change.hpp"

namespace kata {

// Whether the workspace is on another exercise, or still holds an earlier round of this one.
bool has_yet_to_join(const Workspace& workspace, const Round& round);

// From now on the workspace's runs belong to the round, unless it has yet to join.
void follow_the_round(const Workspace& workspace, const Round& round);

struct FreshStart {
  int kept = 0;  // The run that holds the earlier round's files; 0 if they were the starter's.
  std::string trouble{};
};

// For a round that repeats the workspace's exercise: goes on from the starter, on the same branch, so that
// all earlier work stays in its history. Partners who do so make the same commit. Throws Blocked.
FreshStart start_afresh(const Workspace& workspace, Room& room, const Round& round, const Snapshot& starter);

}  // namespace kata
