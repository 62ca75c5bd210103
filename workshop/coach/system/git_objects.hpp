#pragma once

#include <string>

#include "model/entry.hpp"
#include "model/snapshot.hpp"
#include "system/git.hpp"

namespace kata {

struct NewCommit {
  std::string message;
  Snapshot files;
  Words parents{};
  Time time{};  // Left out, the same content always gives the same commit.
};

// The address on the commits that the coach makes by itself.
inline const std::string coach_email = "kata@localhost";

// Writes a commit without the user's index, HEAD, hooks, signing or identity, and returns its hash.
// With a ref, moves that too, but only forward.
std::string store(const Git& git, const NewCommit& commit, const std::string& ref = "");
// The files of a commit or tree.
Snapshot snapshot_at(const Git& git, const std::string& name);
// The contents of many objects, in order, from one process.
Words objects_named(const Git& git, const Words& names);

}  // namespace kata
