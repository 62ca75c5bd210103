#pragma once

#include <optional>

#include "model/journal/entry.hpp"

namespace kata {

enum class Hooks { run, skip };

// Who is at the keyboard.
struct Driver {
  std::string name;
  bool has_git_identity = false;  // Without one, commits go through under the login name.
};

inline const std::string identity_remedy =
    "run git config --global user.name 'Your Name' && git config --global user.email you@example.org";

// The branch that a workspace has checked out, and the commits around it. In a workspace, only a Change may
// call what is not const.
class Branch {
 public:
  struct State {
    std::string name{};                // Empty on a detached HEAD.
    std::string head{};                // Empty before the first commit.
    std::string unfinished_command{};  // merge, rebase, cherry-pick or revert
    bool has_conflicts = false;
    bool has_changes = false;
  };
  // How far this branch is from another commit.
  struct Distance {
    int ahead = 0;
    int behind = 0;
  };
  struct Merge {
    std::string commit;
    Paths clashes{};  // Files in which both changed the same lines. They have the other's version.
  };
  struct Commit {
    std::string id;
    std::string message;
    bool is_by_the_coach = false;
  };
  struct Version {
    std::string message;
    Snapshot files;
  };

  virtual ~Branch() = default;

  virtual State state() const = 0;
  virtual Driver driver() const = 0;
  virtual Distance distance_from(const std::string& commit) const = 0;
  virtual Snapshot files_at(const std::string& commit) const = 0;
  // Those of the last commit, with whatever the folder's owner has committed or pulled since.
  virtual Snapshot files_to_revert_to() const { return files_at(state().head); }
  // The files, with all that differs between the branch and that commit as a checkout would write it.
  virtual Snapshot files_on_moving_to(const std::string& commit, Snapshot files) const = 0;
  // Oldest first; empty when there is no such branch.
  virtual std::vector<Commit> commits_on(const std::string& branch) const = 0;
  virtual bool is_checked_out(const std::string& branch) const = 0;
  // False for the repository that the coach keeps inside someone else's.
  virtual bool is_seen_by_plain_git() const { return true; }

  // Makes commits that no branch has yet, each after the one before, and returns the last. `parent` may be
  // empty. The same content always gives the same commits.
  virtual std::string store(const std::vector<Version>& versions, const std::string& parent) const = 0;

  // Commits the files as they are, or with `as_tested` exactly those. Returns what a hook said, if it
  // refused.
  virtual std::optional<std::string> commit(const std::string& message, Hooks hooks,
                                            const Snapshot* as_tested) = 0;
  // Touches no file, so there are never conflict markers to clean up.
  virtual Merge merge_with(const std::string& commit) = 0;
  // Moves the branch, and touches no file.
  virtual void move_to(const std::string& commit) = 0;
  // Checks a branch out. One that is new begins at the commit or, without one, here.
  virtual void switch_to(const std::string& name, const std::string& commit) = 0;
  // For one that is not checked out.
  virtual void set_branch(const std::string& name, const std::string& commit) = 0;
};

}  // namespace kata
