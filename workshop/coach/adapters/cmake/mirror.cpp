#include "adapters/cmake/cmake_build.hpp"

#include <set>

#include "adapters/os/machine.hpp"
#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// So many folders above the original are mirrored too, for a build that says ../common.
constexpr int levels_above = 3;
constexpr std::size_t most_extras = 10'000;
constexpr std::uintmax_t most_extra_bytes = std::uintmax_t{200} << 20U;

fs::path top_above(fs::path folder) {
  for (int level = 0; level <= levels_above; ++level) folder = folder.parent_path();
  return folder;
}

bool is_no_input(const fs::path& path) {
  std::error_code unreadable;
  const std::string name = path.filename();
  return includes({".git", "CMakeCache.txt", "CMakeFiles"}, name) || is_received_file(name) ||
         name.ends_with('~') || name.ends_with(".swp") || name.starts_with(".#") ||
         exists(path / "CMakeCache.txt", unreadable) || is_in(cache_folder(), path);
}

// The paths in a file that go upward. If one is missed, the build does not find a file, and says so.
Paths upward_paths_in(const std::string& text) {
  Paths paths;
  for (const auto& line : contains_any(text, {"..", "_DIR"}) ? lines_of(text) : Strings{}) {
    if (contains_any(line, {"SOURCE_DIR", "LIST_DIR"}) &&
        contains_any(line, {" DIRECTORY)", " PATH)", " PARENT_PATH "}))
      paths.emplace_back("..");
    for (auto at = line.find(".."); at != std::string::npos; at = line.find("..", at)) {
      const auto end = line.find_first_of("\"'> );$", at);
      paths.push_back(line.substr(at, end - at));
      at = end;
    }
  }
  return paths;
}

// Lists the extras. A file or folder that would take them past the limit is left out whole.
class ExtrasFinder {
 public:
  ExtrasFinder(fs::path root, const Snapshot& code) : root_(std::move(root)), code_(code) {
    look_into(root_);
    for (const auto& [path, file] : code) {
      const bool may_build =
          is_c_or_cpp_file(path) || path.ends_with("CMakeLists.txt") || path.ends_with(".cmake");
      if (may_build) follow_the_paths_in(root_ / path, file.text);
    }
  }

  Mirror::Extras found;

 private:
  void look_into(const fs::path& folder) {
    for (const auto& entry : entries_of(folder)) {
      const std::string path = entry.lexically_relative(root_);
      const auto next = code_.lower_bound(path + "/");
      if (next != code_.end() && next->first.starts_with(path + "/")) {
        look_into(entry);
      } else if (!code_.contains(path) || !code_.at(path).has_content()) {
        add(entry);
      }
    }
  }

  void follow_the_paths_in(const fs::path& file, const std::string& text) {
    for (const auto& path : upward_paths_in(text)) {
      // CMake's code may mean it from its own folder, or from the project's.
      reach((file.parent_path() / path / "").lexically_normal().parent_path());
      if (contains(text, "_SOURCE_DIR}/" + path)) reach((root_ / path / "").lexically_normal().parent_path());
    }
  }

  void reach(fs::path place) {
    if (is_in(root_, place) || !is_in(top_above(root_), place)) return;
    if (is_in(place, root_)) {
      for (const auto& entry : entries_of(place)) {
        if (!is_in(entry, root_)) add(entry);
      }
      return;
    }
    while (!is_in(place.parent_path(), root_)) place = place.parent_path();
    if (!add(place)) return;
    follow_the_paths_in(place / "CMakeLists.txt", read_text(place / "CMakeLists.txt").value_or(""));
  }

  bool add(const fs::path& extra) {
    if (!tried_.insert(extra).second) return false;
    const auto count_before = found.copied.size();
    const auto bytes_before = bytes_;
    if (list(extra)) return true;
    found.copied.resize(count_before);
    bytes_ = bytes_before;
    found.past_the_limit.push_back(extra);
    return false;
  }

  // False at the limit.
  bool list(const fs::path& path) {
    std::error_code unreadable;
    const fs::path target = canonical(path, unreadable);
    if (unreadable || is_no_input(path)) return true;
    const bool is_a_file = is_regular_file(target, unreadable);
    if (is_a_file || is_directory(target, unreadable)) found.copied.push_back(path);
    if (is_a_file) bytes_ += file_size(target, unreadable);
    if (found.copied.size() > most_extras || bytes_ > most_extra_bytes) return false;

    const bool is_a_link_back = is_symlink(path) && (is_in(root_, target) || is_in(target, path));
    const auto entries = is_a_link_back ? std::vector<fs::path>{} : entries_of(path);
    return std::ranges::all_of(entries, [this](const auto& entry) { return list(entry); });
  }

  fs::path root_;
  const Snapshot& code_;
  std::set<fs::path> tried_;
  std::uintmax_t bytes_ = 0;
};

void remove_all_but(const std::set<fs::path>& files, const std::set<fs::path>& folders,
                    const fs::path& folder) {
  for (const auto& entry : entries_of(folder)) {
    if (is_directory(symlink_status(entry)) && folders.contains(entry)) {
      remove_all_but(files, folders, entry);
    } else if (!is_regular_file(symlink_status(entry)) || !files.contains(entry)) {
      remove_all(entry);
    }
  }
}

}  // namespace

Mirror::Mirror(const fs::path& original, const std::string& name, fs::path tree)
    : original_(weakly_canonical(original)),
      tree_(std::move(tree)),
      root_(tree_ / (original_.parent_path() / name).lexically_relative(top_above(original_))) {}

Mirror::Extras Mirror::renew(const Snapshot& code) const {
  Extras extras = ExtrasFinder(original_, code).found;
  std::set<fs::path> files;
  for (const auto& [path, file] : code) {
    if (file.has_content()) files.insert(root_ / path);
  }
  for (const auto& extra : extras.copied) {
    if (!is_directory(extra)) files.insert(copy_of(extra));
  }
  std::set<fs::path> folders;
  for (const fs::path& file : files) {
    fs::path folder = file.parent_path();
    while (folders.insert(folder).second) folder = folder.parent_path();
  }
  remove_all_but(files, folders, tree_);

  update(code);
  for (const auto& extra : extras.copied) copy(extra);
  return extras;
}

void Mirror::update(const Snapshot& code) const {
  for (const auto& [path, file] : code) {
    if (!file.has_content() || read_file(root_ / path) == file) continue;
    remove_all(root_ / path);
    write_file(root_ / path, file);
  }
}

// A file keeps its date, which shows later whether either side has changed.
void Mirror::copy(const fs::path& extra) const {
  const fs::path place = with_its_folder(copy_of(extra));
  std::error_code gone;  // Editors and other tools remove their files at any time.
  if (is_directory(extra, gone)) {
    const fs::path target = canonical(extra, gone);
    if (is_symlink(extra, gone) && is_in(original_, target))
      create_directory_symlink(copy_of(target), place, gone);
    create_directory(place, gone);
    return;
  }
  const auto written = last_write_time(extra, gone);
  if (written == last_write_time(place, gone) && file_size(extra, gone) == file_size(place, gone)) return;
  remove(place);
  if (!copy_file(extra, place, gone)) require_free_space(tree_);
  last_write_time(place, written, gone);
}

void Mirror::hand_back_received(const Snapshot& code, const fs::path& notes) const {
  const fs::path note = notes / ("handed-back-" + digest(original_.string()));
  require_folder(original_);
  // One that a person has edited since is theirs.
  for (const auto& line : split(read_text(note).value_or(""), '\0')) {
    const fs::path earlier = original_ / text_after(line, " ");
    if (digest(read_text(earlier).value_or("gone")) == text_before(line, " ")) remove(earlier);
  }
  std::string handed_back;
  for (const auto& path : paths_below(root_)) {
    const auto file = is_received_file(path) && !code.contains(path) ? read_file(root_ / path) : std::nullopt;
    if (!file || file->kind != File::Kind::plain) continue;
    replace_file(original_ / path, *file);
    handed_back += digest(file->text) + " " + path + '\0';
  }
  write_file(note, {handed_back});
}

}  // namespace kata
