#pragma once

#include <map>
#include <mutex>

#include "adapters/os/files.hpp"

namespace kata {

// The files that a build has read and that no snapshot holds: headers and sources outside the workspace,
// behind a link, or ignored by git. Threads may share it.
class OutsideFiles {
 public:
  using Stamps = std::map<std::string, std::string>;

  // After a build, with those that are known already. One that was saved during the build counts as changed.
  void remember(const Paths& absolute_paths, fs::file_time_type build_began);

  Paths changed() const;

  void forget();

 private:
  mutable std::mutex mutex_;
  Stamps stamps_;
};

}  // namespace kata
