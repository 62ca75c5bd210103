#pragma once

#include <optional>
#include <string>

#include "ports/room.hpp"
#include "workspace/workspace.hpp"

namespace kata {

struct Passed {
  enum class Result { committed_here, delivered, nothing_new, partner_was_first, room_out_of_reach };

  Result result = Result::committed_here;
  std::string trouble{};
  Paths left_behind{};
  Paths new_and_not_code{};
  bool lacks_identity = false;
  bool journal_was_refused = false;  // Only the first time.

  bool was_pushed() const { return result == Result::delivered || result == Result::nothing_new; }
  bool was_refused() const {
    return result == Result::partner_was_first || result == Result::room_out_of_reach;
  }
};

// Commits and pushes, green or red. Throws Blocked.
Passed pass(const Workspace& workspace, Room& room, Hooks hooks);

// A host that takes no journals is worth saying once. True when it has not been said before.
bool refusal_of_journal_is_news(Notes& notes);

struct Taken {
  enum class Result { no_room, room_out_of_reach, no_branch_yet, nothing_new, taken, merged };

  Result result = Result::nothing_new;
  std::string trouble{};
  Paths clashes{};  // These have the partner's version now, and ours is on the rescue branch.
  std::string rescue_branch{};
  Replaced replaced{};
  int kept = 0;             // The run that holds our side.
  Names also_driving{};     // Others of an ensemble, who have taken this pass too.
  Snapshot our_versions{};  // Of the files that clashed.

  bool brought_news() const { return result == Result::taken || result == Result::merged; }
};

// Brings the partner's work in, after committing one's own. Throws Blocked.
Taken take(const Workspace& workspace, Room& room);

// The newest commit that holds nothing but what a person has passed, or what may go without that. Empty if
// none.
std::string last_passed_commit(const Workspace& workspace);

struct Undone {
  std::optional<Entry> destination{};  // Nothing when there is no such run.
  Replaced replaced{};
  int kept = 0;  // The run that brings back what was replaced.
};

// Returns the files to that run, or else to the last green of this turn. Throws Blocked.
Undone undo(const Workspace& workspace, std::optional<int> run);

struct Approved {
  Paths files{};
  int kept = 0;  // The run that takes it back.
};

// Makes what the tests received the approved output: of all of them, or of those whose files' paths contain
// `test`. Throws Blocked.
Approved approve(const Workspace& workspace, const std::string& test);

}  // namespace kata
