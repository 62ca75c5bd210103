#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <utility>

#include "adapters/git/git.hpp"
#include "adapters/os/system_clock.hpp"
#include "model/snapshot.hpp"

namespace kata {

// Remembers for some seconds what git ignores, so that looking at a workspace seldom starts a process.
class IgnoredPaths {
 public:
  explicit IgnoredPaths(Git git) : git_(std::move(git)) {}

  std::set<std::string> among(const Paths& paths);

  void forget();

 private:
  void ask_about(const Paths& paths);

  Git git_;
  std::mutex mutex_;
  Stopwatch age_;
  std::map<std::string, bool> is_ignored_;
};

}  // namespace kata
