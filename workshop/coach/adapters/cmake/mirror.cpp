#include "adapters/cmake/mirror.hpp"

#include <algorithm>
#include <set>

#include "model/approvals.hpp"
#include "model/code.hpp"
#include "model/digest.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

// So many folders above the original are mirrored too, for a build that says ../common.
constexpr int levels_above = 3;

fs::path last_steps_of(const fs::path& path) {
  fs::path steps = path.filename();
  fs::path rest = path.parent_path();
  for (int level = 0; level < levels_above && rest.has_filename(); ++level, rest = rest.parent_path())
    steps = rest.filename() / steps;
  return steps;
}

bool belongs_to_another_build(const fs::path& path) {
  std::error_code unreadable;
  const std::string name = path.filename();
  return includes({".git", "CMakeCache.txt", "CMakeFiles"}, name) || is_received_file(name) ||
         name.ends_with('~') || name.ends_with(".swp") || name.starts_with(".#") ||
         exists(path / "CMakeCache.txt", unreadable);
}

std::set<std::string> folders_of(const Snapshot& code) {
  std::set<std::string> folders = {""};
  for (const auto& [path, file] : code) {
    for (auto end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1))
      folders.insert(path.substr(0, end + 1));
  }
  return folders;
}

// Linking to all that lies around a folder takes time. If this guess is wrong, a file is not found.
bool may_reach_upward(const Snapshot& code) {
  return std::any_of(code.begin(), code.end(), [](const auto& file) {
    return contains_any(file.second.text, {"../", "/..", "(..", " DIRECTORY", " PATH)", "PARENT_PATH"});
  });
}

}  // namespace

Mirror::Mirror(const AdoptedFolder& original, const fs::path& home)
    : original_(original.root),
      home_(home),
      root_(home / "tree" / last_steps_of(original.as_the_build_sees_it())) {}

Snapshot Mirror::links_for(const Snapshot& code) const {
  const std::set<std::string> folders = folders_of(code);
  Snapshot links;
  for (const auto& folder : folders) {
    for (const auto& entry : entries_of(original_ / folder)) {
      const std::string path = folder + entry.filename().string();
      const bool is_copied =
          (code.contains(path) && code.at(path).has_content()) || folders.contains(path + "/");
      if (!is_copied && !belongs_to_another_build(entry)) links[path] = {entry, File::Kind::link};
    }
  }
  return links;
}

void Mirror::link_to_the_folders_above() const {
  fs::path real = original_;
  fs::path copy = root_;
  for (int level = 0; level <= levels_above && real.has_filename(); ++level) {
    for (const auto& entry : entries_of(real.parent_path())) {
      std::error_code is_there;
      if (entry != real && entry.filename() != ".git")
        create_symlink(entry, with_its_folder(copy.parent_path() / entry.filename()), is_there);
    }
    real = real.parent_path();
    copy = copy.parent_path();
  }
}

void Mirror::write(const std::string& path, const File& file) const {
  // Nothing is ever written through a link, or into a file that has become a folder.
  for (auto end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1)) {
    if (!is_directory(symlink_status(root_ / path.substr(0, end)))) remove(root_ / path.substr(0, end));
  }
  remove_all(root_ / path);
  if (!file.has_content()) return;
  write_file(root_ / path, file);
  if (file.kind != File::Kind::link) mark_as_used(root_ / path);
}

Snapshot Mirror::show(const Snapshot& code) const {
  const Snapshot wanted = overlaid(code, links_for(code));
  Snapshot digests = digests_of(wanted);
  const Snapshot shown = digests_in(home_ / "shown");
  const Paths changed = changed_paths(shown, digests);
  if (changed.empty()) return digests;

  remove(home_ / "shown");
  if (shown.empty()) remove_all(home_ / "tree");
  create_directories(root_);
  for (const auto& path : changed) {
    if (!wanted.contains(path)) remove_all(root_ / path);
  }
  for (const auto& [path, file] : within(wanted, changed)) write(path, file);
  if (may_reach_upward(code)) link_to_the_folders_above();
  replace_file(home_ / "shown", {note_of(digests)});
  return digests;
}

void Mirror::restore(const Snapshot& code) const {
  const Snapshot wanted = overlaid(code, links_for(code));
  const std::set<std::string> folders = folders_of(wanted);
  for (const auto& path : paths_below(root_)) {
    if (!wanted.contains(path) && !folders.contains(path + "/")) remove_all(root_ / path);
  }
  for (const auto& [path, file] : wanted) {
    if (read_file(root_ / path) != file) write(path, file);
  }
  if (may_reach_upward(code)) link_to_the_folders_above();
}

void Mirror::hand_back_received() const {
  const Snapshot shown = digests_in(home_ / "shown");
  Snapshot received;
  for (const auto& path : paths_below(root_)) {
    const auto file =
        is_received_file(path) && !shown.contains(path) ? read_file(root_ / path) : std::nullopt;
    if (file && file->kind == File::Kind::plain) received[path] = *file;
  }

  const fs::path note = home_ / ("handed-back-" + digest(original_.string()));
  // One that a person has edited since is theirs.
  for (const auto& [path, digest] : without(digests_in(note), paths_of(received))) {
    if (const auto file = read_file(original_ / path); file && digests_of({{path, *file}}).at(path) == digest)
      remove(original_ / path);
  }
  for (const auto& [path, file] : received) replace_file(original_ / path, file);
  write_file(note, {note_of(digests_of(received))});
}

Snapshot digests_of(const Snapshot& files) {
  Snapshot digests;
  for (const auto& [path, file] : files)
    digests[path] = {digest(file.text) + std::to_string(static_cast<int>(file.kind))};
  return digests;
}

std::string note_of(const Snapshot& digests) {
  std::string note;
  for (const auto& [path, digest] : digests) note += digest.text + " " + path + '\0';
  return note;
}

Snapshot digests_in(const fs::path& note) {
  Snapshot digests;
  for (const auto& line : split(read_text(note).value_or(""), '\0'))
    digests[text_after(line, " ")] = {text_before(line, " ")};
  return digests;
}

}  // namespace kata
