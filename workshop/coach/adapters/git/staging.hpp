#pragma once

#include <set>

#include "adapters/git/shared_files.hpp"
#include "model/parallel.hpp"

namespace kata {

// Puts the shared files into the index, and no others. A file that was committed once, and that its owner
// ignores now, stays as it was committed.
class Staging {
 public:
  explicit Staging(Git git) : git_(std::move(git)) {
    auto listing = meanwhile([&] { return SharedFiles(git_).to_commit(); });
    for (const auto& line : split(git_.run({"ls-files", "-z", "--stage"}), '\0')) {
      in_the_index_.insert(text_after(line, "\t"));
      if (line.starts_with("160000")) submodules_.insert(text_after(line, "\t"));
    }
    shared_ = listing.get();
  }

  // `changed` are the tracked files that differ from the last commit.
  bool would_change_anything(const Paths& changed) const {
    const auto is_new = [&](const auto& path) { return !in_the_index_.contains(path) && !is_gone(path); };
    const auto counts = [&](const auto& path) {
      return shared_.contains(path) || !in_the_index_.contains(path) || is_gone(path);
    };
    return std::ranges::any_of(changed, counts) || std::ranges::any_of(shared_, is_new);
  }

  void stage_the_disk() const {
    Paths gone;
    Paths present;
    std::ranges::copy_if(in_the_index_, std::back_inserter(gone),
                         [&](const auto& path) { return is_gone(path); });
    std::ranges::copy_if(shared_, std::back_inserter(present),
                         [&](const auto& path) { return !is_gone(path); });
    update_index({"--force-remove"}, gone);
    update_index({"--add", "--remove", "--replace"}, present);
  }

  // Afterwards: takes back whatever was saved since these files were tested.
  void put_back(const Snapshot& as_tested) const {
    Paths untested;
    for (const auto& path : shared_) {
      const auto file = read_file(git_.root() / path);
      if (!as_tested.contains(path) && file && file->has_content()) untested.push_back(path);
    }
    update_index({"--force-remove"}, untested);

    for (const auto& [path, file] : as_tested) {
      const bool stays_at_home = !shared_.contains(path) && !is_gone(path);
      if (stays_at_home || read_file(git_.root() / path) == file) continue;
      const std::string blob =
          first_line(git_.run({"hash-object", "-w", "--stdin", "--path=" + path}, file.text));
      git_.run({"update-index", "--add", "--replace", "--cacheinfo", mode_of(file), blob, path});
    }
  }

 private:
  bool is_gone(const std::string& path) const {
    std::error_code gone;
    const auto status = symlink_status(git_.root() / path, gone);
    return !exists(status) || is_behind_a_link(git_.root(), path) ||
           (is_directory(status) && !submodules_.contains(path));
  }

  void update_index(const Arguments& options, const Paths& paths) const {
    if (!paths.empty())
      git_.run(Arguments{"update-index"} + options + Arguments{"-z", "--stdin"},
               joined(paths, {"\0", 1}) + '\0');
  }

  Git git_;
  std::set<std::string> shared_;
  std::set<std::string> in_the_index_;
  std::set<std::string> submodules_;
};

}  // namespace kata
