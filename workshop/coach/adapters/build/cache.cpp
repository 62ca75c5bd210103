#include "adapters/build/cache.hpp"

#include <algorithm>

#include "adapters/os/installation.hpp"
#include "model/code.hpp"
#include "model/digest.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

fs::path object_folder() { return cache_folder() / "objects"; }

fs::path label_for(const fs::path& object) { return object.string() + ".txt"; }

void remove_oldest(const fs::path& folder, std::size_t spared, Duration unless_younger_than) {
  std::vector<std::pair<Duration, fs::path>> items;
  for (const auto& entry : entries_of(folder)) {
    if (entry.extension() != ".lock") items.emplace_back(age_of(entry), entry);
  }
  std::sort(items.begin(), items.end());
  std::error_code another_kata_was_first;
  for (std::size_t at = spared; at < items.size(); ++at) {
    if (items[at].first <= unless_younger_than) continue;
    remove_all(items[at].second, another_kata_was_first);
    remove(fs::path(items[at].second) += ".lock", another_kata_was_first);
  }
}

}  // namespace

// It has a line for each set of files that the compiler has ever read for this text.
fs::path ObjectCache::list_for(const std::string& unit) const {
  return object_folder() / (digest(toolchain_ + unit + code_.at(unit).text) + ".list");
}

fs::path ObjectCache::object_for(const std::string& unit, const Paths& dependencies) const {
  std::string read = toolchain_ + unit;
  for (const auto& path : dependencies) {
    const std::string inside = fs::path(path).lexically_normal();
    std::optional<std::string> text = path.starts_with('/') ? read_text(path) : std::nullopt;
    if (code_.contains(inside)) text = code_.at(inside).text;
    read += "\n" + path + "\n" + text.value_or("(missing)");
  }
  // A new file changes a build without having been read, if it is found ahead of another of its name.
  std::string namesakes;
  for (const auto& [path, file] : code_) {
    if (contains_any(read, {file_name_of(path) + '"', file_name_of(path) + '>', file_name_of(path) + '\n'}))
      namesakes += "\n" + path;
  }
  return object_folder() / (digest(read + namesakes) + ".o");
}

std::optional<Compiled> ObjectCache::find(const std::string& unit) const {
  for (const auto& line : lines_of(read_text(list_for(unit)).value_or(""))) {
    const fs::path object = object_for(unit, split(line, '\t'));
    const std::string label = read_text(label_for(object)).value_or("");
    const std::string warnings = text_after(label, "\n");
    if (label.empty() || first_line(label) != digest(read_text(object).value_or("") + warnings)) continue;
    for (const auto& used : {list_for(unit), object, label_for(object)}) mark_as_used(used);
    return Compiled{object, warnings};
  }
  return std::nullopt;
}

Compiled ObjectCache::store(const std::string& unit, const Compiled& fresh, const Paths& dependencies) const {
  const fs::path object = object_for(unit, dependencies);
  replace_file(label_for(object),
               {digest(read_text(fresh.object).value_or("") + fresh.warnings) + "\n" + fresh.warnings});
  rename(fresh.object, object);
  const std::string list = read_text(list_for(unit)).value_or("");
  const std::string line = joined(dependencies, "\t");
  if (!includes(lines_of(list), line)) replace_file(list_for(unit), {line + "\n" + list});
  return {object, fresh.warnings};
}

fs::path toolchain_cache() { return cache_folder() / "toolchains"; }

fs::path project_cache() { return cache_folder() / "projects"; }

void prune_cache() {
  remove_oldest(project_cache(), 4, std::chrono::hours(1));
  remove_oldest(object_folder(), 6000, std::chrono::minutes(10));
  remove_oldest(toolchain_cache(), 3, std::chrono::hours(1));
  remove_oldest(toolchain_cache(), 1, std::chrono::hours(14 * 24));
  remove_oldest(cache_folder() / "scratch", 0, std::chrono::hours(24));
}

}  // namespace kata
