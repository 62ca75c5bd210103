#pragma once

#include <utility>

#include "adapters/git/git_ports.hpp"
#include "adapters/os/files.hpp"
#include "adapters/os/interruption.hpp"
#include "cli/output.hpp"
#include "ports/laptop.hpp"
#include "workspace/workspace.hpp"

namespace kata {

// Each note is a file kata-NAME in one folder.
class FileNotes : public Notes {
 public:
  explicit FileNotes(fs::path folder) : folder_(std::move(folder)) {}

  std::string read(const std::string& name) const override { return read_text(file_for(name)).value_or(""); }

  void write(const std::string& name, const std::string& text) override {
    if (text.empty()) {
      remove(file_for(name));
    } else {
      replace_file(file_for(name), {text});
    }
  }

 private:
  fs::path file_for(const std::string& name) const { return folder_ / ("kata-" + name); }

  fs::path folder_;
};

std::optional<fs::path> workspace_around(fs::path folder);
inline std::optional<fs::path> workspace_around_here() { return workspace_around(fs::current_path()); }
// These two throw Error, with the remedy.
fs::path required_workspace();
Manifest manifest_at(const fs::path& root);

// A workspace on this laptop: the real thing in each of its roles.
class LocalWorkspace {
 public:
  explicit LocalWorkspace(const fs::path& root = required_workspace(), const OnWait& on_wait = warn)
      : LocalWorkspace(root, manifest_at(root), on_wait) {}
  LocalWorkspace(const fs::path& root, Manifest manifest, const OnWait& on_wait);

  const fs::path& root() const { return git_.root(); }
  const fs::path& folder_for_reports() const { return folder_for_reports_; }
  const Git& git() const { return git_; }
  const Workspace& workspace() const { return workspace_; }
  Room& room() const { return *room_; }

 private:
  Git git_;
  FolderInUse in_use_{git_.root()};
  fs::path folder_for_reports_;
  SystemClock clock_;
  std::unique_ptr<WorkingCopy> disk_;
  std::unique_ptr<Journal> journal_ = git_journal(git_);
  std::unique_ptr<Branch> branch_ = git_branch(git_);
  std::unique_ptr<Room> room_ = git_room(git_);
  FileNotes notes_;
  Workspace workspace_;
};

// Unless it has one. Throws Error, and changes nothing, when an adopted folder is too large to be a kata.
void make_the_repository(const fs::path& root, const Manifest& manifest);

}  // namespace kata
