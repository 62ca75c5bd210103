#pragma once

#include <optional>
#include <string>

#include "model/entry.hpp"
#include "system/repository_lock.hpp"
#include "system/workspace.hpp"

namespace kata {

inline const std::string own_journal_ref = "refs/kata/journal";

// The last `most` entries of the journals at these refs, oldest first. Those that cannot be read are left
// out.
History read_journals(const Git& git, const Words& refs, int most);

// This clone's journal, open for writing. While it exists, no other coach changes the workspace.
class Journal {
 public:
  // Throws Error when the journal is of a newer format, which must not be written to.
  explicit Journal(const Workspace& workspace);

  const History& recent() const { return recent_; }
  History all() const;
  const std::map<std::string, std::string>& git_settings() const { return settings_; }

  // Fills in the entry's time, names and standing.
  const Entry& append(Entry entry, const Snapshot& files);
  // Makes sure that the files can be got back, and returns the number for `kata undo`.
  int keep(const Snapshot& files);

 private:
  const Workspace& workspace_;
  RepositoryLock lock_;
  std::map<std::string, std::string> settings_;
  std::string tip_;
  History recent_;
};

// Who is at the keyboard: git's user.name, or else the login name.
std::string driver_in(const std::map<std::string, std::string>& git_settings);

}  // namespace kata
