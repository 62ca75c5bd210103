#include "adapters/git/git_working_copy.hpp"

#include <algorithm>
#include <utility>

#include "adapters/os/installation.hpp"
#include "model/error.hpp"
#include "model/files/approvals.hpp"
#include "model/files/code.hpp"
#include "model/files/snapshot.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

struct HeldLock : WorkingCopy::Lock {
  HeldLock(const fs::path& path, const OnWait& on_wait) : lock(path, std::chrono::seconds(20), on_wait) {}

  FileLock lock;
};

std::optional<File> version_in(const Snapshot& files, const std::string& path) {
  return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
}

}  // namespace

std::string InputFiles::stamp_of_the_entries_in(const std::string& folder) const {
  std::set<std::string> names;
  for (const auto& entry : entries_of(root_ / folder)) names.insert(entry.filename());
  return stamp_of({root_ / folder / ".gitignore"}) + digest(joined({names.begin(), names.end()}, "/"));
}

void InputFiles::keep_up_to_date() {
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

// A file that git tracks is an input whatever its name.
bool InputFiles::is_an_input(const std::string& path) const {
  const std::string name = file_name_of(path);
  const bool may_be_hidden_data = name.starts_with('.') && !is_within(path, built_folders_);
  const bool is_litter = is_editor_litter(may_be_hidden_data ? name.substr(1) : name);
  return (!is_litter && !is_received_file(name)) ||
         (listing_.tracked.contains(path) && !is_within(path, built_folders_));
}

void InputFiles::read_all_in(const std::string& folder, Snapshot& inputs) const {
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

Snapshot InputFiles::read() {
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

Paths InputFiles::received_files() {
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

Snapshot GitWorkingCopy::files() const {
  Snapshot files;
  if (!git_.has_repository()) return files;
  for (const auto& path : shared_.list().paths) {
    if (auto file = read_file(git_.root() / path); file && file->has_content())
      files[path] = std::move(*file);
  }
  FileModes(git_.root(), git_.folder()).remember(paths_of(files));
  return files;
}

std::vector<Received> GitWorkingCopy::received() const {
  std::vector<Received> found;
  for (const auto& path : inputs_.received_files()) {
    if (const auto file = read_through_links(git_.root() / path); file && file->has_content())
      found.push_back({path, file->text, stamp_of({git_.root() / path})});
  }
  return found;
}

std::string GitWorkingCopy::diff_of(const std::string& before, const std::string& after) const {
  const TemporaryFolder folder = scratch_folder();
  write_tree(folder.path(), {{"before", {before}}, {"after", {after}}});
  return Git(folder.path())
      .attempt({"diff", "--no-index", "--no-color", "--no-ext-diff", "--no-textconv", "--text", "--unified=1",
                "--ignore-cr-at-eol", "before", "after"})
      .out;
}

Paths GitWorkingCopy::untracked() const {
  const SharedFiles::Listing listing = shared_.list();
  Paths paths;
  std::set_difference(listing.paths.begin(), listing.paths.end(), listing.tracked.begin(),
                      listing.tracked.end(), std::back_inserter(paths));
  return paths;
}

std::string GitWorkingCopy::owners_branch() const {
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

std::string GitWorkingCopy::lending_the_lock(const Git& git) {
  return "KATA_LOCK_IS_LENT=" + git.folder().string();
}

std::unique_ptr<WorkingCopy::Lock> GitWorkingCopy::lock() {
  if (environment("KATA_LOCK_IS_LENT") == git_.folder().string()) return nullptr;
  auto lock = std::make_unique<HeldLock>(git_.folder() / "kata/turn", on_wait_);
  swaps().take_back_an_unfinished_exchange();
  return lock;
}

// Files are moved there, so it must be on their disk, which a further worktree's git folder need not be.
FileSwaps GitWorkingCopy::swaps() const {
  const bool is_near = is_directory(git_.root() / ".git") || git_.is_private();
  return {git_.root(),
          is_near && git_.has_repository() ? git_.folder() / "kata/aside" : git_.root() / ".kata-aside.tmp"};
}

void GitWorkingCopy::require_nothing_in_the_way(const std::string& path, const Snapshot& recorded,
                                                const Snapshot& wanted) const {
  const auto require_to_be_going = [&](const std::string& other) {
    const bool is_going = recorded.contains(other) && !wanted.contains(other);
    if (read_file(git_.root() / other) && !is_going) throw Blocked({Obstacle::Kind::file_in_the_way, other});
  };

  // A file or a link may stand where a folder is needed, or a folder where the file is.
  for (auto end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1))
    require_to_be_going(path.substr(0, end));
  if (is_behind_a_link(git_.root(), path)) return;
  std::error_code no_folder;
  if (is_directory(symlink_status(git_.root() / path, no_folder))) {
    for (const auto& inner : paths_below(git_.root() / path)) require_to_be_going(joined({path, inner}, "/"));
  }

  if (read_file(git_.root() / path) == version_in(recorded, path)) return;
  const bool is_known = recorded.contains(path) || files().contains(path);
  throw Blocked({is_known ? Obstacle::Kind::saved_just_now : Obstacle::Kind::file_in_the_way, path});
}

Paths GitWorkingCopy::replace(const Snapshot& recorded, const Snapshot& wanted) {
  Paths paths = changed_paths(recorded, wanted);
  // The journal has no copy of a file past the limit, so it is left alone.
  Paths saved_meanwhile;
  std::erase_if(paths, [&](const std::string& path) {
    const bool is_too_large = read_file(git_.root() / path).value_or(File{}).kind == File::Kind::too_large &&
                              !recorded.contains(path);
    if (is_too_large && read_text(git_.root() / path) != wanted.at(path).text)
      saved_meanwhile.push_back(path);
    return is_too_large;
  });
  for (const auto& path : paths) require_nothing_in_the_way(path, recorded, wanted);
  const bool changes_a_rule = std::any_of(
      paths.begin(), paths.end(), [](const auto& path) { return file_name_of(path) == ".gitignore"; });
  const Paths ignored_before = changes_a_rule ? shared_.ignored() : Paths{};
  const FileModes modes(git_.root(), git_.folder());
  // Removals first, since a file may be taking the place of a folder.
  std::stable_partition(paths.begin(), paths.end(), [&](const auto& path) { return !wanted.contains(path); });
  for (const auto& path : paths) {
    if (!swaps().exchange(path, version_in(recorded, path), version_in(wanted, path), modes.of(path)))
      saved_meanwhile.push_back(path);
  }
  // An older .gitignore, or the partner's, must not give away what was private here.
  if (changes_a_rule) shared_.hold_back(paths_of(without(within(files(), ignored_before), paths_of(wanted))));
  return saved_meanwhile;
}

}  // namespace kata
