#pragma once

#include <memory>
#include <string>

#include "model/error.hpp"
#include "workspace/workspace.hpp"

namespace kata {

struct Replaced {
  Paths changed{};
  Paths saved_meanwhile{};  // These were left as the editor saved them.
};

// The one way to change a workspace's files, branch or journal. While it exists, no other coach does.
// Whatever throws Blocked has changed no file.
class Change {
 public:
  // Throws Blocked when the owner of an adopted folder has checked out another branch.
  explicit Change(const Workspace& workspace);

  // Accepts that branch. Its files are a new beginning, which no undo or revert goes back beyond by itself.
  static void follow_the_owner(const Workspace& workspace);

  const History& recent() const { return recent_; }
  // Fills in the entry's time, names and status.
  const Entry& note(Entry entry, const Snapshot& files);
  // Makes sure that the files can be got back, and returns the number for `kata undo`.
  int keep(const Snapshot& files);
  // Whatever it removes or overwrites is first put into the journal, unless that or the last commit has it.
  Replaced replace(const Snapshot& recorded, const Snapshot& wanted);

  // Writes the workspace's manifest to its kata.toml.
  void store_the_manifest();

  // Replaces the files with those of the commit, and moves the branch there.
  Replaced check_out(const std::string& commit, const Snapshot& recorded);

  // Removes what an approval test has left, once its text is the approved one.
  void discard(const Received& received);

  Branch& branch() const { return workspace_.writers.branch_; }

  // Finishing a merge after files were replaced would silently drop the partner's side of it.
  Branch::State require_no_unfinished_command();
  Branch::State require_the_pairs_branch();
  void commit(const std::string& message, Hooks hooks = Hooks::skip, const Snapshot* as_tested = nullptr);
  // Makes a branch rescue/… of what is committed, and returns its name.
  std::string rescue();

 private:
  [[noreturn]] void refuse(Obstacle::Kind kind, const std::string& subject = "");
  void keep_displaced_saves();
  bool is_stored(const Snapshot& files, const Paths& at_risk) const;

  const Workspace& workspace_;
  WorkingCopy& files_;
  std::unique_ptr<WorkingCopy::Lock> lock_;
  History recent_;
};

}  // namespace kata
