// What workspaces and facilitators both do with a git remote.
#pragma once

#include <string>

#include "adapters/git/git_objects.hpp"
#include "adapters/os/file_lock.hpp"
#include "text/strings.hpp"

namespace kata {

enum class PushResult { taken, up_to_date, behind, refused, stopped_by_a_hook, unknown };

inline const std::string reftable_is_locked = "cannot lock references";

// In a room with reftable, any two pushes at once may meet.
inline bool is_the_rooms_lock(const std::string& err) {
  return contains(err, "remote: error: " + reftable_is_locked);
}

// What `git push --porcelain` printed about one of the remote's refs.
inline PushResult result_for(const std::string& ref, const std::string& out, const std::string& err) {
  for (const auto& line : lines_of(out)) {
    if (!contains(line, ":" + ref + "\t")) continue;
    if (!line.starts_with('!')) return line.starts_with('=') ? PushResult::up_to_date : PushResult::taken;
    if (is_the_rooms_lock(err)) return PushResult::unknown;
    // When two pushes meet, the remote itself turns the later one away.
    const bool lost_a_race =
        contains_any(line + err, {"but expected", "already exists", "File exists", "incorrect old value"});
    return contains(line, "[rejected]") || lost_a_race ? PushResult::behind : PushResult::refused;
  }
  const bool was_connected =
      contains(err, "failed to push some refs") && !contains_any(err, {"fatal: ", "remote: ", "src refspec"});
  return was_connected ? PushResult::stopped_by_a_hook : PushResult::unknown;
}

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

inline const std::string round_ref = "refs/kata/round";

// What this laptop has fetched of a room, in the cache and in no workspace.
struct RoomMirror {
  explicit RoomMirror(const std::string& typed_address);

  // To be held while its refs change.
  FileLock lock() const { return FileLock(git.root().string() + ".lock"); }

  std::string address;
  Git git;
};

}  // namespace kata
