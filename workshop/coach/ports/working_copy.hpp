#pragma once

#include <memory>
#include <vector>

#include "model/files/approvals.hpp"
#include "model/files/snapshot.hpp"

namespace kata {

// A workspace's files as they are on disk, where an editor may save at any moment.
class WorkingCopy {
 public:
  virtual ~WorkingCopy() = default;

  // What the journal records: never a file that the folder's owner has git ignore.
  virtual Snapshot files() const = 0;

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

  // Turns the `recorded` files into the `wanted` ones. If one is not as recorded, it throws Blocked and
  // changes nothing. A file that is saved while this works stays as saved, and its path is returned.
  virtual Paths replace(const Snapshot& recorded, const Snapshot& wanted) = 0;

  // Saves that went into files which had already been replaced, as when an editor had one open.
  virtual std::vector<Snapshot> displaced_saves() const = 0;
  virtual void forget_displaced(const Snapshot& save) = 0;
};

}  // namespace kata
