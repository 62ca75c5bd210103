#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/entry.hpp"
#include "model/snapshot.hpp"

namespace kata {

// Commits and branches, apart from any files on disk.
class Repository {
 public:
  struct Commit {
    std::string id;
    std::string message;
    bool is_by_the_coach = false;
  };

  struct Version {
    std::string message;
    Snapshot files;
  };

  virtual ~Repository() = default;

  // The same message, files and parents always give the same commit.
  virtual std::string store(const std::string& message, const Snapshot& files, const Commits& parents) = 0;
  // Each follows the one before, and the first follows `parent`. Returns the last, as store() would give it.
  virtual std::string store_in_a_row(const std::vector<Version>& versions, std::string parent) {
    for (const Version& version : versions) parent = store(version.message, version.files, {parent});
    return parent;
  }
  virtual Snapshot files_at(const std::string& commit) const = 0;
  // Oldest first; empty when there is no such branch.
  virtual std::vector<Commit> commits_on(const std::string& branch) const = 0;
  // False for the repository that the coach keeps inside someone else's.
  virtual bool is_seen_by_plain_git() const { return true; }

  virtual bool is_checked_out(const std::string& branch) const = 0;
  virtual void set_branch(const std::string& branch, const std::string& commit) = 0;
};

}  // namespace kata
