#pragma once

#include <optional>
#include <string>

#include "model/exercises/exercise.hpp"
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

// Commits and pushes, green or red. Throws Refusal.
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

// Brings the partner's work in, after committing one's own. Throws Refusal.
Taken take(const Workspace& workspace, Room& room);

// The newest commit that holds nothing but what a person has passed, or what may go without that. Empty if
// none.
std::string last_passed_commit(const Workspace& workspace);

struct Undone {
  std::optional<Entry> destination{};  // Nothing when there is no such run.
  Replaced replaced{};
  int kept = 0;  // The run that brings back what was replaced.
};

// Returns the files to that run, or else to the last green of this turn. Throws Refusal.
Undone undo(const Workspace& workspace, std::optional<int> run);

struct Approved {
  Paths files{};
  int kept = 0;  // The run that takes it back.
};

// Makes what the tests received the approved output: of all of them, or of those whose files' paths contain
// `test`. Throws Refusal.
Approved approve(const Workspace& workspace, const std::string& test);

struct Pairing {
  std::string pair;
  std::string remote{};  // Empty on one laptop, or to keep the room that is there.
  bool shares_journal = true;
};

// How a start went. Trouble with the room stops nothing.
struct Arrival {
  std::string trouble{};
  std::string kept_address{};  // The room that works, when the new address did not.
  bool met_the_room = false;
  bool shares_journal = false;
  bool journal_was_refused = false;
  bool joined_partner = false;
  Names others{};              // Who else uses the pair's name.
  bool name_is_taken = false;  // They are too many to be the partner.
  bool partner_has_work = false;
  std::optional<Taken> taken{};
  Paths waiting_for_a_pass{};
};

// Fills an empty repository: from the partner's branch if they were first, else from the starter.
Arrival start_workspace(Workspace workspace, Room& room, const Pairing& pairing, const Snapshot& starter);
// Begins a history of its own for a folder that is there, and writes its kata.toml. Files that are not code,
// and that nobody has committed, get a commit of their own with this message. It is not sent before a pass.
inline const std::string files_that_wait = "Keep the files that are not code\n";
Arrival adopt_folder(Workspace workspace, Room& room, const Pairing& pairing);

// Puts a clone of a starter branch, or a workspace made earlier, on its pair's branch and in its room.
Arrival adopt_workspace(Workspace workspace, Room& room, const Pairing& pairing);

struct Started {
  enum class How { started, reopened, adopted };

  std::string root;
  How how;
  Arrival arrival{};
  std::optional<HeardRound> round{};  // If one was joined.
  Strings rounds_command{};           // What that round runs on this laptop, if it is no CMake build.
  int kept = 0;                       // The run that holds an earlier round's files.
};

// Whether the workspace is on another exercise, or still holds an earlier round of this one.
bool has_yet_to_join(const Workspace& workspace, const Round& round);

// From now on the workspace's runs belong to the round, unless it has yet to join.
void follow_the_round(const Workspace& workspace, const Round& round);

struct FreshStart {
  int kept = 0;  // The run that holds the earlier round's files; 0 if they were the starter's.
  std::string trouble{};
};

// For a round that repeats the workspace's exercise: goes on from the starter, on the same branch, so that
// all earlier work stays in its history. Partners who do so make the same commit. Throws Refusal.
FreshStart start_afresh(Workspace workspace, Room& room, const Round& round, const Snapshot& starter);

}  // namespace kata
