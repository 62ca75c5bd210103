#pragma once

#include "system/files.hpp"
#include "system/git.hpp"

namespace kata {

// Held while the coach changes a workspace's files, branch or journal.
// If the last holder was killed, this first clears the lock files that its git commands left.
class RepositoryLock {
 public:
  explicit RepositoryLock(const Git& git);
  RepositoryLock(const RepositoryLock&) = delete;
  RepositoryLock& operator=(const RepositoryLock&) = delete;
  ~RepositoryLock();

 private:
  fs::path git_folder_;
  FileLock lock_;
};

}  // namespace kata
