#include "adapters/os/file_swaps.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <random>

#include "model/files/layout.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::optional<fs::perms> permissions_at(const fs::path& path) {
  std::error_code gone;
  const auto status = symlink_status(path, gone);
  return is_regular_file(status) ? std::optional(status.permissions()) : std::nullopt;
}

bool are_usual(fs::perms permissions) {
  constexpr auto others_read = fs::perms::others_read;
  constexpr auto owner_write = fs::perms::owner_write;
  return (permissions & (others_read | owner_write)) == (others_read | owner_write);
}

// False when something is there already.
bool move_unless_taken(const fs::path& from, const fs::path& to) {
  if (linkat(AT_FDCWD, from.c_str(), AT_FDCWD, with_its_folder(to).c_str(), 0) == 0) return remove(from);
  if (errno == EEXIST || exists(symlink_status(to))) return false;
  rename(from, to);  // Some drives have no hard links.
  return true;
}

void remove_empty_folders_above(const fs::path& root, const fs::path& path) {
  for (auto folder = path.parent_path(); folder.has_parent_path(); folder = folder.parent_path())
    rmdir((root / folder).c_str());
}

// Whoever may read a program may run it.
fs::perms fitted_to(const File& file, fs::perms permissions) {
  const auto may_run = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
  if (file.kind != File::Kind::executable) return permissions & ~may_run;
  if ((permissions & fs::perms::owner_exec) != fs::perms::none) return permissions;
  return permissions | (static_cast<fs::perms>(static_cast<unsigned>(permissions) >> 2U) & may_run);
}

// Only empty ones, which git does not know, and which would be in a file's way.
void remove_empty_folders_at(const fs::path& place) {
  std::error_code no_folder;
  if (!is_directory(symlink_status(place, no_folder))) return;
  for (const auto& entry : entries_of(place)) remove_empty_folders_at(entry);
  rmdir(place.c_str());
}

Snapshot files_aside_in(const fs::path& folder, const std::string& prefix = "") {
  Snapshot files;
  for (const auto& entry : entries_of(folder)) {
    const std::string path = prefix + entry.filename().string();
    const auto file = read_file(entry);
    files.merge(file ? Snapshot{{path, *file}} : files_aside_in(entry, path + "/"));
  }
  return files;
}

}  // namespace

FileModes::FileModes(fs::path root, const fs::path& notes_folder)
    : root_(std::move(root)), note_(notes_folder / "kata-modes") {
  for (const auto& line : split(body_of_note(read_text(note_).value_or("")), '\0'))
    unusual_[text_after(line, " ")] =
        static_cast<fs::perms>(std::strtol(line.c_str(), nullptr, 8)) & fs::perms::all;
}

void FileModes::remember(const Paths& paths) {
  const auto before = unusual_;
  for (const auto& path : paths) {
    const auto permissions = permissions_at(root_ / path);
    unusual_.erase(path);
    if (permissions && !are_usual(*permissions)) unusual_[path] = *permissions & fs::perms::all;
  }
  if (unusual_ == before) return;
  std::string text;
  for (const auto& [path, permissions] : unusual_)
    text += fmt::format("{:o} {}", static_cast<int>(permissions), path) + '\0';
  replace_file(note_, {as_a_note(text)});
}

std::optional<fs::perms> FileModes::of(const std::string& path) const {
  if (const auto present = permissions_at(root_ / path)) return present;
  return unusual_.contains(path) ? std::optional(unusual_.at(path)) : std::nullopt;
}

fs::path FileSwaps::new_folder_for(const Snapshot& expected) const {
  return aside_ / (fingerprint(expected) + "-" + std::to_string(std::random_device()()));
}

bool FileSwaps::exchange(const std::string& path, const std::optional<File>& expected,
                         const std::optional<File>& wanted, std::optional<fs::perms> permissions) const {
  // Written first, so that a full disk stops this before anything has moved.
  const fs::path draft = aside_ / "draft";
  remove(draft);
  if (wanted) write_file(draft, *wanted);
  if (wanted && wanted->kind != File::Kind::link && permissions)
    fs::permissions(draft, fitted_to(*wanted, *permissions));
  if (expected) {
    const fs::path aside = new_folder_for({{path, *expected}}) / path;
    std::error_code error;
    rename(root_ / path, with_its_folder(aside), error);
    if (error && error != std::errc::no_such_file_or_directory) throw cannot_write(root_ / path);
    if (!error && read_file(aside) != expected) {
      move_unless_taken(aside, root_ / path);
      remove(draft);
      return false;
    }
  }
  if (!wanted) remove_empty_folders_above(root_, path);
  if (wanted) remove_empty_folders_at(root_ / path);
  const bool is_in_place = !wanted || move_unless_taken(draft, root_ / path);
  remove(draft);
  return is_in_place;
}

void FileSwaps::take_back_an_unfinished_exchange() const {
  const fs::path draft = aside_ / "draft";
  if (!exists(symlink_status(draft))) return;
  const auto folders = entries_of(aside_);
  const auto newest = std::ranges::max_element(folders, [&](const auto& one, const auto& other) {
    return other != draft && (one == draft || last_write_time(one) < last_write_time(other));
  });
  // A file that was to go has no draft, and a new one has nothing aside.
  const bool is_of_the_draft =
      *newest != draft && (is_symlink(draft) || last_write_time(*newest) >= last_write_time(draft));
  for (const auto& path : is_of_the_draft ? paths_of(files_aside_in(*newest)) : Paths{})
    move_unless_taken(*newest / path, root_ / path);
  remove(draft);
}

std::vector<Snapshot> FileSwaps::displaced() const {
  std::vector<Snapshot> saves;
  for (const auto& folder : entries_of(aside_)) {
    Snapshot files = files_aside_in(folder);
    if (!files.empty() && !folder.filename().string().starts_with(fingerprint(files))) {
      if (files.begin()->second.has_content()) saves.push_back(std::move(files));
    } else if (age_of(folder) > std::chrono::seconds(30)) {
      remove_all(folder);
    }
  }
  return saves;
}

void FileSwaps::settle(const Snapshot& save) const {
  for (const auto& folder : entries_of(aside_)) {
    if (files_aside_in(folder) == save) rename(folder, new_folder_for(save));
  }
}

}  // namespace kata
