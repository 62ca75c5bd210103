#include "adapters/tools/cache.hpp"

#include <algorithm>
#include <fstream>

#include "adapters/os/waiting.hpp"
#include "model/files/snapshot.hpp"

namespace kata {
namespace {

fs::path label_for(const fs::path& object) { return object.string() + ".txt"; }

// A small file takes a whole block.
std::uintmax_t room_taken_by(const fs::path& path) {
  std::error_code gone;
  const auto status = symlink_status(path, gone);
  const auto own = is_regular_file(status) ? file_size(path, gone) : 0;
  std::uintmax_t size = gone ? 0 : std::max<std::uintmax_t>(own, 4096);
  for (const auto& entry : is_directory(status) ? entries_of(path) : std::vector<fs::path>{})
    size += room_taken_by(entry);
  return size;
}

std::vector<CachedItem> items_in(const fs::path& folder, Duration longest_use) {
  std::vector<CachedItem> items;
  for (const auto& entry : entries_of(folder)) {
    if (entry.extension() != ".lock")
      items.push_back({entry, room_taken_by(entry), age_of(entry), age_of(entry) < longest_use});
  }
  return items;
}

}  // namespace

std::vector<std::string> items_to_drop(std::vector<CachedItem> items, std::uintmax_t limit) {
  std::sort(items.begin(), items.end(), [](const CachedItem& one, const CachedItem& other) {
    return std::pair(!one.may_be_in_use, one.unused_for) < std::pair(!other.may_be_in_use, other.unused_for);
  });
  std::vector<std::string> paths;
  std::uintmax_t size = 0;
  for (const CachedItem& item : items) {
    size += item.size;
    if (size > limit && !item.may_be_in_use) paths.push_back(item.path);
  }
  return paths;
}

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

std::optional<Compiled> ObjectCache::find(const std::string& unit, const fs::path& copy) const {
  for (const auto& line : lines_of(read_text(list_for(unit)).value_or(""))) {
    const fs::path object = object_for(unit, split(line, '\t'));
    const File content{read_text(object).value_or("")};
    const std::string label = read_text(label_for(object)).value_or("");
    const std::string warnings = text_after(label, "\n");
    if (first_line(label) != digest(content.text + warnings)) continue;
    for (const auto& used : {list_for(unit), object, label_for(object)}) mark_as_used(used);
    write_file(copy, content);
    return Compiled{warnings, split(line, '\t')};
  }
  return std::nullopt;
}

void ObjectCache::store(const std::string& unit, const fs::path& fresh, const Compiled& compiled) const {
  const fs::path object = object_for(unit, compiled.files_read);
  const File content{read_text(fresh).value_or("")};
  replace_file(label_for(object), {digest(content.text + compiled.warnings) + "\n" + compiled.warnings});
  replace_file(object, content);
  const std::string list = read_text(list_for(unit)).value_or("");
  const std::string line = joined(compiled.files_read, "\t");
  if (!includes(lines_of(list), line)) replace_file(list_for(unit), {line + "\n" + list});
}

void prune_cache() {
  // Measuring the cache takes time, and it grows slowly, so this is not done often.
  const fs::path last_time = cache_folder() / "pruned";
  if (exists(last_time) && std::chrono::abs(age_of(last_time)) < std::chrono::minutes(2)) return;
  const std::ofstream noted(last_time);
  mark_as_used(last_time);

  const auto measuring_began = fs::file_time_type::clock::now();
  auto items = items_in(object_folder(), std::chrono::minutes(1));
  for (const char* folder : {"toolchains", "projects", "rooms", "carried", "downloads"})
    items += items_in(cache_folder() / folder, std::chrono::minutes(30));
  Paths unwanted = items_to_drop(items, largest_cache);
  for (const auto& folder : entries_of(cache_folder() / "scratch")) {
    if (age_of(folder) > std::chrono::hours(24)) unwanted.push_back(folder);
  }
  for (const auto& path : unwanted) drop_unless_used_since(measuring_began, path);
}

void drop_unless_used_since(fs::file_time_type time, const fs::path& item) {
  std::error_code another_kata_was_first;
  if (last_write_time(item, another_kata_was_first) >= time) return;
  const fs::path aside = cache_folder() / "scratch" / item.filename();
  rename(item, with_its_folder(aside), another_kata_was_first);
  remove_all(aside, another_kata_was_first);
}

bool precompile(const Arguments& compiler, const fs::path& header, const std::string& text,
                const Cancellation& cancelled) {
  const fs::path product = header.string() + ".gch";
  const fs::path draft = header.string() + ".draft";
  const FileLock lock(header.string() + ".lock");
  if (exists(product)) return true;
  write_file(header, {text});
  const Outcome outcome =
      execute({.arguments = compiler + Arguments{"-c", "-x", "c++-header", header, "-o", draft},
               .folder = header.parent_path(),
               .timeout = std::chrono::minutes(10),
               .cancelled = cancelled});
  if (outcome.succeeded()) rename(draft, product);
  return outcome.succeeded();
}

}  // namespace kata
