#pragma once

#include "adapters/git/git_objects.hpp"
#include "adapters/os/file_lock.hpp"

namespace kata {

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
