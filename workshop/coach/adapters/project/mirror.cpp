#include "adapters/project/mirror.hpp"

#include <algorithm>
#include <set>

#include "model/approvals.hpp"
#include "model/code.hpp"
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

bool reaches_upward(const Snapshot& code) {
  return std::any_of(code.begin(), code.end(), [](const auto& file) {
    return contains_any(file.second.text, {"../", "/.."});
  });
}

// Links are not followed.
Paths received_below(const fs::path& root) {
  Paths paths;
  std::error_code error;
  for (fs::recursive_directory_iterator item(root, error); !error && item != end(item);
       item.increment(error)) {
    if (is_received_file(item->path().string())) paths.push_back(item->path().lexically_relative(root));
  }
  return paths;
}

}  // namespace

Mirror::Mirror(fs::path original, const fs::path& home)
    : original_(std::move(original)), home_(home), root_(home / "tree" / last_steps_of(original_)) {}

Snapshot Mirror::links_for(const Snapshot& code) const {
  const std::set<std::string> folders = folders_of(code);
  Snapshot links;
  const auto link_entries = [&](const fs::path& real_folder, const std::string& prefix,
                                const fs::path& except) {
    for (const auto& entry : entries_of(real_folder)) {
      const std::string path = prefix + entry.filename().string();
      const bool is_copied =
          (code.contains(path) && code.at(path).has_content()) || folders.contains(path + "/");
      if (!is_copied && entry != except && !belongs_to_another_build(entry))
        links[path] = {entry, File::Kind::link};
    }
  };
  for (const auto& folder : folders) link_entries(original_ / folder, folder, {});
  if (!reaches_upward(code)) return links;
  std::string up;
  fs::path inner = original_;
  for (int level = 0; level <= levels_above && inner.has_filename(); ++level, inner = inner.parent_path())
    link_entries(inner.parent_path(), up += "../", inner);
  return links;
}

void Mirror::show(const Snapshot& code) const {
  const Snapshot wanted = overlaid(code, links_for(code));
  const auto place_of = [&](const std::string& path) { return (root_ / path).lexically_normal(); };
  const Paths before = split(read_text(home_ / "shown").value_or(""), '\0');
  std::error_code is_gone;
  for (const auto& path : before + received_below(root_)) {
    if (!wanted.contains(path)) remove(place_of(path), is_gone);
  }
  if (const Paths now = paths_of(wanted); now != before)
    replace_file(home_ / "shown", {joined(now, {"\0", 1})});

  for (const auto& [path, file] : wanted) {
    if (!file.has_content() || read_file(place_of(path)) == file) continue;
    remove_all(place_of(path));  // So that nothing is ever written through a link.
    write_file(place_of(path), file);
    if (file.kind != File::Kind::link) mark_as_used(place_of(path));
  }
}

void Mirror::hand_back_received() const {
  const Paths paths = received_below(root_);
  for (const auto& path : split(read_text(home_ / "handed-back").value_or(""), '\0')) {
    if (!includes(paths, path)) remove(original_ / path);
  }
  for (const auto& path : paths) {
    if (const auto file = read_file(root_ / path); file && file->has_content())
      replace_file(original_ / path, *file);
  }
  write_file(home_ / "handed-back", {joined(paths, {"\0", 1})});
}

}  // namespace kata
