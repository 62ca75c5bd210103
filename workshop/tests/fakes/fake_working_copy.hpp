#pragma once

#include <functional>

#include "model/files/snapshot.hpp"
#include "ports/workspace.hpp"

namespace kata {

class FakeWorkingCopy : public WorkingCopy {
 public:
  Snapshot files() const override { return without(on_disk, ignored); }
  std::vector<Received> received() const override;

  Snapshot inputs() const override;
  std::string diff_of(const std::string& before, const std::string& after) const override;
  Paths left_behind() const override { return paths_of(within(within(on_disk, ignored), code_folders)); }
  Paths untracked() const override { return paths_of(files()); }
  std::string owners_branch() const override { return branch_of_the_owner; }
  std::unique_ptr<Lock> lock() override { return nullptr; }
  Paths replace(const Snapshot& recorded, const Snapshot& wanted) override;
  std::vector<Snapshot> displaced_saves() const override { return displaced; }
  void forget_displaced(const Snapshot& save) override { std::erase(displaced, save); }

  Snapshot on_disk;
  Paths ignored;
  std::string branch_of_the_owner;
  std::vector<Snapshot> displaced;
  // An editor's chances: just before the files are compared, and just after.
  std::function<void()> before_replacing = [] {};
  std::function<void()> while_replacing = [] {};
};

}  // namespace kata
