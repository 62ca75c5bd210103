#pragma once

#include <string>

#include "model/snapshot.hpp"
#include "system/workspace.hpp"

namespace kata {

struct Pairing {
  std::string pair;
  std::string remote;  // Empty on one laptop, or to keep the remote that is there.
  bool shares_journal = true;
};

// Each of these returns what the pair should be told. Trouble with the remote is told, and stops nothing.

// Makes a repository in an empty folder: from the partner's branch if they were first, else from the starter.
Words start_workspace(const fs::path& root, const std::string& exercise, Pairing pairing,
                      const Snapshot& starter);
// Puts a clone of a starter branch, or a workspace made earlier, on its pair's branch and remote.
Words adopt_workspace(const Workspace& workspace, Pairing pairing);

}  // namespace kata
