#pragma once

#include <mutex>

#include "adapters/git/shared_files.hpp"
#include "adapters/os/waiting.hpp"
#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"

namespace kata {

// Finds what a run may read. Watch mode asks many times a second, so git is asked again only when a folder
// has other entries, a .gitignore has changed, or some seconds have passed. Threads may share it.
class InputFiles {
 public:
  InputFiles(const Git& git, Paths built_folders)
      : root_(git.root()), shared_(git), built_folders_(std::move(built_folders)) {}

  Snapshot read() {
    const std::lock_guard guard(mutex_);
    require_folder(root_);
    keep_up_to_date();
    Snapshot inputs;
    for (const auto& folder : built_folders_) read_all_in(folder, inputs);
    for (const auto& path : listing_.paths) {
      const bool is_read_already = is_within(path, built_folders_);
      if (is_read_already || !is_an_input(path)) continue;
      auto file = read_through_links(root_ / path);
      // A program may have been listed while the linker was still writing it.
      const bool may_be_built = file && file->kind != File::Kind::plain && !listing_.tracked.contains(path);
      if (file && !(may_be_built && is_a_compiled_program(root_ / path))) inputs[path] = std::move(*file);
    }
    require_folder(root_);
    return inputs;
  }

  Paths received_files() {
    const std::lock_guard guard(mutex_);
    keep_up_to_date();
    Paths paths;
    for (const auto& [folder, stamp] : stamps_) {
      for (const auto& entry : entries_of(root_ / folder)) {
        const std::string path = folder + entry.filename().string();
        if (is_received_file(path) && !is_editor_litter(path)) paths.push_back(path);
      }
    }
    return paths;
  }

 private:
  void keep_up_to_date() {
    bool has_changed = stamps_.empty() || age_.elapsed() > std::chrono::seconds(5);
    for (auto& [folder, stamp] : stamps_) {
      const std::string before = std::exchange(stamp, stamp_of_the_entries_in(folder));
      has_changed = has_changed || before != stamp;
    }
    if (!has_changed) return;

    auto known = std::exchange(stamps_, {});
    listing_ = shared_.list();
    age_ = {};
    std::set<std::string> folders = {""};
    for (const auto& path : listing_.paths) {
      for (auto end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1))
        folders.insert(path.substr(0, end + 1));
    }

    // A folder that is new here has no stamp yet, so git is asked once more.
    for (const auto& folder : folders) {
      stamps_[folder] = known[folder];
      for (const auto& entry : entries_of(root_ / folder)) {
        const std::string inner = folder + entry.filename().string() + "/";
        std::error_code gone;
        if (entry.filename() != ".git" && is_directory(symlink_status(entry, gone)))
          stamps_[inner] = known[inner];
      }
    }
  }

  std::string stamp_of_the_entries_in(const std::string& folder) const {
    std::set<std::string> names;
    for (const auto& entry : entries_of(root_ / folder)) names.insert(entry.filename());
    return stamp_of({root_ / folder / ".gitignore"}) + digest(joined({names.begin(), names.end()}, "/"));
  }

  // A file that git tracks is an input whatever its name.
  bool is_an_input(const std::string& path) const {
    const std::string name = file_name_of(path);
    const bool may_be_hidden_data = name.starts_with('.') && !is_within(path, built_folders_);
    const bool is_litter = is_editor_litter(may_be_hidden_data ? name.substr(1) : name);
    return (!is_litter && !is_received_file(name)) ||
           (listing_.tracked.contains(path) && !is_within(path, built_folders_));
  }

  void read_all_in(const std::string& folder, Snapshot& inputs) const {
    for (const auto& entry : entries_of(root_ / folder)) {
      const std::string path = folder + entry.filename().string();
      if (!is_an_input(path)) continue;
      if (auto file = read_through_links(entry)) {
        inputs[path] = std::move(*file);
      } else {
        read_all_in(path + "/", inputs);
      }
    }
  }

  fs::path root_;
  SharedFiles shared_;
  Paths built_folders_;
  std::mutex mutex_;
  SharedFiles::Listing listing_;
  std::map<std::string, std::string>
      stamps_;  // By folder: those with shared files, and those directly in them.
  Stopwatch age_;
};

}  // namespace kata
