#pragma once

#include <future>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/error.hpp"
#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"
#include "model/journal/journal.hpp"
#include "text/text.hpp"

namespace kata {

struct SavedJustNow : Refusal {
  explicit SavedJustNow(const std::string& path)
      : Refusal(path + " was saved just now, so nothing was replaced: try again") {}
};

inline Refusal in_the_way(const std::string& path) {
  return Refusal(path + " is in the way, and is in no run or commit: move it elsewhere, then try again");
}

// A workspace's files as they are on disk, where an editor may save at any moment.
class WorkingCopy {
 public:
  virtual ~WorkingCopy() = default;

  // What the journal records: never a file that the folder's owner has git ignore.
  virtual Snapshot files() const = 0;
  // The same, as they are at some moment before get() returns, so that a run need not wait for them.
  virtual std::future<Snapshot> files_soon() const {
    return std::async(std::launch::deferred, [this] { return files(); });
  }

  // What a run may read: those files and all of the code folders, with links followed, less editors' litter.
  virtual Snapshot inputs() const = 0;

  // What approval tests have left, ignored by git or not. These are never among the inputs.
  virtual std::vector<Received> received() const = 0;

  // A unified diff with one line of context. Lines that differ only in their kind of line end count as equal.
  virtual std::string diff_of(const std::string& before, const std::string& after) const = 0;

  // What a partner would not get although it may matter: ignored code, other clones, and a build's products.
  virtual Paths left_behind() const = 0;

  // Those of files() that git does not track: the owner's, if there is one.
  virtual Paths untracked() const = 0;
  // What the owner of an adopted folder has checked out. Empty when the workspace is in nobody's repository.
  virtual std::string owners_branch() const = 0;

  // Only a Change may call what is not const.
  struct Lock {
    virtual ~Lock() = default;
  };

  // Keeps other coaches out. Throws Refusal, naming the holder, when the wait is too long.
  virtual std::unique_ptr<Lock> lock() = 0;

  // Turns the `recorded` files into the `wanted` ones. If one is not as recorded, it throws Refusal and
  // changes nothing. A file that is saved while this works stays as saved, and its path is returned.
  virtual Paths replace(const Snapshot& recorded, const Snapshot& wanted) = 0;

  // Saves that went into files which had already been replaced, as when an editor had one open.
  virtual std::vector<Snapshot> displaced_saves() const = 0;
  virtual void forget_displaced(const Snapshot& save) = 0;
};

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

// Journals to read: those that a workspace holds, or those of a whole room.
class Archive {
 public:
  virtual ~Archive() = default;

  // The last `most` entries of each of a pair's journals. What cannot be read is left out.
  virtual std::vector<History> journals_of(const Manifest& pair, int most) const = 0;
  virtual Snapshot files_at(const std::string& commit) const = 0;
  // What each entry changed, as a unified diff, by commit.
  virtual std::map<std::string, std::string> changes_by(const Commits& commits) const = 0;
};

// This clone's own journal, beside those that were fetched from the room.
class Journal : public Archive {
 public:
  static constexpr int all = std::numeric_limits<int>::max();

  // Throws Error when the journal is of a newer format, which must not be written to.
  virtual History latest(int most) const = 0;
  // Returns the entry with its commit, and with what it came after.
  virtual Entry append(Entry entry, const Snapshot& files) = 0;
};

// This laptop's clock, which may be wrong.
class Clock {
 public:
  virtual ~Clock() = default;

  virtual Time now() const = 0;
};

// The little that the coach remembers about a workspace between commands, outside its journal.
class Notes {
 public:
  virtual ~Notes() = default;

  // Empty when there is none. Writing an empty text removes the note.
  virtual std::string read(const std::string& name) const = 0;
  virtual void write(const std::string& name, const std::string& text) = 0;
};

}  // namespace kata
