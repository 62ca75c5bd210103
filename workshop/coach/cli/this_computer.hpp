#pragma once

#include "adapters/cmake/downloads.hpp"
#include "cli/local_workspace.hpp"
#include "starting/request.hpp"

namespace kata {

class ThisComputer : public Computer {
 public:
  const Clock& clock() const override { return clock_; }
  std::string current_folder() const override { return fs::current_path(); }
  std::optional<std::string> dojo() const override;
  bool has_files(const std::string& folder) const override { return kata::has_files(folder); }
  std::optional<Manifest> manifest_in(const std::string& folder) const override;
  std::optional<std::string> cmake_project_in(const std::string& folder) const override;
  std::unique_ptr<OpenWorkspace> open(const std::string& folder, const Manifest& manifest) override;
  std::unique_ptr<OpenWorkspace> create(const std::string& folder, const Manifest& manifest) override;
  std::unique_ptr<Exercises> exercises() const override;
  std::unique_ptr<Exercises> exercises_of(const Round& round, const std::string& room) const override;
  void keep_downloads(const Snapshot& files) override { keep_as_downloads(files); }
  std::string address_of(const std::string& typed) const override;
  std::unique_ptr<NoticeBoard> notice_board_of(const std::string& room) override;
  bool has_branch(const std::string& room, const std::string& branch) const override;

 private:
  SystemClock clock_;
};

// Adds what git does not carry, and tells editors how the code is built. Returns what went wrong, if
// anything.
Lines furnish_workspace(const fs::path& root, const Spelling& kata);

}  // namespace kata
