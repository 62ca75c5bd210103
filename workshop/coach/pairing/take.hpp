#pragma once

#include <string>

#include "ports/room.hpp"
#include "workspace/change.hpp"

namespace kata {

struct Taken {
  enum class Result { no_room, room_out_of_reach, no_branch_yet, nothing_new, taken, merged };

  Result result = Result::nothing_new;
  std::string trouble{};
  Paths clashes{};  // These have the partner's version now, and ours is on the rescue branch.
  std::string rescue_branch{};
  Replaced replaced{};
  int kept = 0;          // The run that holds our side.
  Names also_driving{};  // Others of an ensemble, who have taken this pass too.

  bool brought_news() const { return result == Result::taken || result == Result::merged; }
};

// Brings the partner's work in, after committing one's own. Throws Blocked.
Taken take(const Workspace& workspace, Room& room);

}  // namespace kata
