#pragma once

#include <map>
#include <mutex>

#include "adapters/git/shared_files.hpp"
#include "adapters/os/file_lock.hpp"
#include "adapters/os/file_swaps.hpp"
#include "adapters/os/interruption.hpp"
#include "ports/working_copy.hpp"

namespace kata {

// Finds what a run may read. Watch mode asks many times a second, so git is asked again only when a folder
// has other entries, a .gitignore has changed, or some seconds have passed. Threads may share it.
class InputFiles {
 public:
  InputFiles(const Git& git, Paths built_folders)
      : root_(git.root()), shared_(git), built_folders_(std::move(built_folders)) {}

  Snapshot read();
  Paths received_files();

 private:
  void keep_up_to_date();
  std::string stamp_of_the_entries_in(const std::string& folder) const;
  bool is_an_input(const std::string& path) const;
  void read_all_in(const std::string& folder, Snapshot& inputs) const;

  fs::path root_;
  SharedFiles shared_;
  Paths built_folders_;
  std::mutex mutex_;
  SharedFiles::Listing listing_;
  std::map<std::string, std::string>
      stamps_;  // By folder: those with shared files, and those directly in them.
  Stopwatch age_;
};

class GitWorkingCopy : public WorkingCopy {
 public:
  GitWorkingCopy(Git git, Paths built_folders, OnWait on_wait = {})
      : git_(std::move(git)), on_wait_(std::move(on_wait)), inputs_(git_, std::move(built_folders)) {}

  Snapshot files() const override;
  Snapshot inputs() const override { return inputs_.read(); }
  std::vector<Received> received() const override;
  std::string diff_of(const std::string& before, const std::string& after) const override;
  Paths left_behind() const override { return shared_.left_behind(); }
  Paths untracked() const override;
  std::string owners_branch() const override;

  std::unique_ptr<Lock> lock() override;
  Paths replace(const Snapshot& recorded, const Snapshot& wanted) override;
  std::vector<Snapshot> displaced_saves() const override { return swaps().displaced(); }
  void forget_displaced(const Snapshot& save) override { swaps().settle(save); }

  // NAME=value for a hook, which may run the coach while its caller holds the lock and waits.
  static std::string lending_the_lock(const Git& git);

 private:
  FileSwaps swaps() const;
  void require_nothing_in_the_way(const std::string& path, const Snapshot& recorded,
                                  const Snapshot& wanted) const;

  Git git_;
  OnWait on_wait_;
  SharedFiles shared_{git_};
  mutable InputFiles inputs_;
};

}  // namespace kata
