#include "system/workspace.hpp"

#include <fmt/core.h>

#include "model/error.hpp"
#include "model/names.hpp"
#include "system/installation.hpp"
#include "system/toml_table.hpp"

namespace kata {
namespace {

void remove_with_empty_folders(const fs::path& root, const fs::path& path) {
  std::error_code not_empty;
  remove(root / path);
  for (auto folder = path.parent_path(); folder.has_parent_path(); folder = folder.parent_path()) {
    remove(root / folder, not_empty);
  }
}

}  // namespace

std::optional<fs::path> Workspace::root_around_here() {
  for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
    if (exists(folder / "kata.toml")) return folder;
    if (folder == folder.parent_path()) return std::nullopt;
  }
}

Workspace Workspace::around_here() {
  if (const auto root = root_around_here()) return Workspace(*root);
  throw Error("this folder is not in a workspace: cd into one, or make one with " +
              kata_command("start bowling"));
}

std::string Workspace::manifest(const std::string& exercise, const std::string& pair) {
  return fmt::format("format = 1\nexercise = \"{}\"\npair = \"{}\"\n", exercise, pair);
}

Workspace::Workspace(const fs::path& root) : git_(canonical(root)) {
  const TomlTable manifest = TomlTable::in_file(root / "kata.toml");
  manifest.allow_only({"format", "exercise", "pair"});
  exercise_ = trimmed(manifest.text("exercise"));
  pair_ = trimmed(manifest.text_or("pair", ""));
  if (!is_exercise_name(exercise_))
    throw manifest.mistake("exercise", "is not an exercise's name: see kata list");
  if (!pair_.empty() && !is_pair_name(pair_))
    throw manifest.mistake("pair", "must be a name such as \"ab-cd\"");
}

std::string Workspace::branch() const { return pair_branch(pair_, exercise_); }

const Git& Workspace::repository() const {
  if (!has_repository())
    throw Error("this workspace is not a git repository: run " + kata_command("start --here"));
  return git_;
}

Snapshot Workspace::code() const {
  Snapshot code;
  for (const auto& folder : code_folders)
    code.merge(moved_to(folder, read_tree(root() / folder, is_editor_litter)));
  return code;
}

std::optional<std::string> Workspace::misplaced_tests() const {
  for (const char* folder : {"", "test"}) {
    std::error_code absent;
    for (const auto& item : fs::directory_iterator(root() / folder, absent)) {
      const std::string path = folder / item.path().filename();
      if (path.ends_with(".cpp") && !is_editor_litter(path) && has_tests(read_text(item).value_or("")))
        return path;
    }
  }
  return std::nullopt;
}

Snapshot Workspace::files() const {
  Snapshot files;
  for (const auto& path :
       split(git_.run({"ls-files", "-z", "--cached", "--others", "--exclude-standard"}), '\0')) {
    if (auto file = read_file(root() / path)) files[path] = std::move(*file);
  }
  return files;
}

Snapshot Workspace::files_with(const Snapshot& code) const {
  Snapshot all = files();
  std::erase_if(all, [&](const auto& file) {
    return is_code(file.first) && file.second.kind != File::Kind::link && !code.contains(file.first);
  });
  for (const auto& [path, file] : code) {
    const auto listed = all.find(path);
    // Not listed: ignored, behind a link, or deleted since it was tested. Only the last is wanted.
    const bool is_wanted =
        listed != all.end() ? listed->second.kind != File::Kind::link
                            : !exists(root() / path) && git_.attempt({"check-ignore", "-q", path}).code == 1;
    if (is_wanted) all[path] = file;
  }
  return all;
}

Words Workspace::change_files(const Snapshot& recorded, const Snapshot& wanted) const {
  Words paths = changed_paths(recorded, wanted);
  for (const auto& path : paths) {
    const auto status = symlink_status(root() / path);
    if (recorded.contains(path) && read_file(root() / path) != recorded.at(path)) {
      throw Refusal(path + " was saved just now, so nothing was changed: try again");
    }
    if (!recorded.contains(path) && exists(status) && !is_directory(status)) {
      throw Refusal(path + " is ignored or too large to record, and is in the way: move it, then try again");
    }
  }
  for (const auto& path : paths) {
    if (!wanted.contains(path)) remove_with_empty_folders(root(), path);
  }
  for (const auto& path : paths) {
    if (wanted.contains(path)) replace_file(root() / path, wanted.at(path));
  }
  return paths;
}

}  // namespace kata
