#include <algorithm>
#include <utility>

#include "adapters/git/git_ports.hpp"
#include "adapters/git/input_files.hpp"
#include "adapters/git/shared_files.hpp"
#include "adapters/os/file_swaps.hpp"
#include "adapters/os/machine.hpp"
#include "adapters/os/waiting.hpp"
#include "model/error.hpp"
#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"
#include "model/parallel.hpp"
#include "ports/workspace.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

struct HeldLock : WorkingCopy::Lock {
  HeldLock(const fs::path& path, const OnWait& on_wait) : lock(path, std::chrono::seconds(20), on_wait) {}

  FileLock lock;
};

std::optional<File> version_in(const Snapshot& files, const std::string& path) {
  return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
}

class GitWorkingCopy : public WorkingCopy {
 public:
  GitWorkingCopy(Git git, Paths built_folders, OnWait on_wait = {})
      : git_(std::move(git)), on_wait_(std::move(on_wait)), inputs_(git_, std::move(built_folders)) {}

  Snapshot files() const override {
    Snapshot files;
    if (!git_.has_repository()) return files;
    for (const auto& path : shared_.list().paths) {
      if (auto file = read_file(git_.root() / path); file && file->has_content())
        files[path] = std::move(*file);
    }
    FileModes(git_.root(), git_.folder()).remember(paths_of(files));
    return files;
  }

  std::future<Snapshot> files_soon() const override {
    return meanwhile([this] { return files(); });
  }

  Snapshot inputs() const override { return inputs_.read(); }

  std::vector<Received> received() const override {
    std::vector<Received> found;
    for (const auto& path : inputs_.received_files()) {
      if (const auto file = read_through_links(git_.root() / path); file && file->has_content())
        found.push_back({path, file->text, stamp_of({git_.root() / path})});
    }
    return found;
  }

  std::string diff_of(const std::string& before, const std::string& after) const override {
    const TemporaryFolder folder = scratch_folder();
    write_tree(folder.path(), {{"before", {before}}, {"after", {after}}});
    return Git(folder.path())
        .attempt({"diff", "--no-index", "--no-color", "--no-ext-diff", "--no-textconv", "--text",
                  "--unified=1", "--ignore-cr-at-eol", "before", "after"})
        .out;
  }

  Paths left_behind() const override { return shared_.left_behind(); }

  Paths untracked() const override {
    const SharedFiles::Listing listing = shared_.list();
    Paths paths;
    std::set_difference(listing.paths.begin(), listing.paths.end(), listing.tracked.begin(),
                        listing.tracked.end(), std::back_inserter(paths));
    return paths;
  }

  std::string owners_branch() const override {
    const auto owner = git_.owner();
    if (!owner) return "";

    // While git switches, the files have changed already and HEAD has not.
    const fs::path lock = owner->folder() / "index.lock";
    while (exists(lock) && std::chrono::abs(age_of(lock)) < std::chrono::seconds(10)) {
      if (!pause_for(Duration(20))) throw Cancelled();
    }
    const Outcome branch = owner->attempt({"symbolic-ref", "--quiet", "--short", "HEAD"});
    return branch.succeeded() ? trimmed(branch.out) : owner->commit_named("HEAD").value_or("HEAD");
  }

  std::unique_ptr<Lock> lock() override {
    if (environment(lock_is_lent) == git_.folder().string()) return nullptr;
    auto lock = std::make_unique<HeldLock>(git_.folder() / "kata/turn", on_wait_);
    swaps().take_back_an_unfinished_exchange();
    return lock;
  }

  Paths replace(const Snapshot& recorded, const Snapshot& wanted) override {
    require_folder(git_.root());
    Paths paths = changed_paths(recorded, wanted);
    // The journal has no copy of a file past the limit, so it is left alone.
    Paths saved_meanwhile;
    std::erase_if(paths, [&](const std::string& path) {
      const bool is_too_large =
          read_file(git_.root() / path).value_or(File{}).kind == File::Kind::too_large &&
          !recorded.contains(path);
      if (is_too_large && read_text(git_.root() / path) != wanted.at(path).text)
        saved_meanwhile.push_back(path);
      return is_too_large;
    });
    for (const auto& path : paths) require_nothing_in_the_way(path, recorded, wanted);
    const bool changes_a_rule =
        std::ranges::any_of(paths, [](const auto& path) { return file_name_of(path) == ".gitignore"; });
    const Paths ignored_before = changes_a_rule ? shared_.ignored() : Paths{};
    const FileModes modes(git_.root(), git_.folder());
    // Removals first, since a file may be taking the place of a folder.
    std::stable_partition(paths.begin(), paths.end(),
                          [&](const auto& path) { return !wanted.contains(path); });
    for (const auto& path : paths) {
      if (!swaps().exchange(path, version_in(recorded, path), version_in(wanted, path), modes.of(path)))
        saved_meanwhile.push_back(path);
    }
    // An older .gitignore, or the partner's, must not give away what was private here.
    if (changes_a_rule)
      shared_.hold_back(paths_of(without(within(files(), ignored_before), paths_of(wanted))));
    return saved_meanwhile;
  }

  std::vector<Snapshot> displaced_saves() const override { return swaps().displaced(); }
  void forget_displaced(const Snapshot& save) override { swaps().settle(save); }

 private:
  // Files are moved there, so it must be on their disk, which a further worktree's git folder need not be.
  FileSwaps swaps() const {
    const bool is_near = is_directory(git_.root() / ".git") || git_.is_private();
    return {git_.root(), is_near && git_.has_repository() ? git_.folder() / "kata/aside"
                                                          : git_.root() / ".kata-aside.tmp"};
  }

  void require_nothing_in_the_way(const std::string& path, const Snapshot& recorded,
                                  const Snapshot& wanted) const {
    const auto require_to_be_going = [&](const std::string& other) {
      const bool is_going = recorded.contains(other) && !wanted.contains(other);
      if (read_file(git_.root() / other) && !is_going) throw in_the_way(other);
    };

    // A file or a link may stand where a folder is needed, or a folder where the file is.
    for (auto end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1))
      require_to_be_going(path.substr(0, end));
    if (is_behind_a_link(git_.root(), path)) return;
    std::error_code no_folder;
    if (is_directory(symlink_status(git_.root() / path, no_folder))) {
      for (const auto& inner : paths_below(git_.root() / path))
        require_to_be_going(joined({path, inner}, "/"));
    }

    if (read_file(git_.root() / path) == version_in(recorded, path)) return;
    if (recorded.contains(path) || files().contains(path)) throw SavedJustNow(path);
    throw in_the_way(path);
  }

  Git git_;
  OnWait on_wait_;
  SharedFiles shared_{git_};
  mutable InputFiles inputs_;
};

}  // namespace

std::unique_ptr<WorkingCopy> git_working_copy(Git git, Paths built_folders, OnWait on_wait) {
  return std::make_unique<GitWorkingCopy>(std::move(git), std::move(built_folders), std::move(on_wait));
}

}  // namespace kata
