#include "model/files/snapshot.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>

namespace kata {

Paths paths_of(const Snapshot& files) {
  Paths paths;
  for (const auto& [path, file] : files) paths.push_back(path);
  return paths;
}

bool is_within(const std::string& path, const Paths& folders) {
  return std::ranges::any_of(folders, [&](const auto& folder) {
    return folder.ends_with('/') ? path.starts_with(folder) : path == folder;
  });
}

Snapshot within(const Snapshot& files, const Paths& folders) {
  Snapshot found;
  for (const auto& file : files) {
    if (is_within(file.first, folders)) found.insert(file);
  }
  return found;
}

Snapshot without(Snapshot files, const Paths& folders) {
  std::erase_if(files, [&](const auto& file) { return is_within(file.first, folders); });
  return files;
}

Snapshot overlaid(Snapshot below, const Snapshot& above) {
  for (const auto& [path, file] : above) below[path] = file;
  return below;
}

Snapshot with_folders_of(const Snapshot& others, const Paths& folders, const Snapshot& files) {
  return overlaid(without(files, folders), within(others, folders));
}

Snapshot moved_to(const std::string& folder, const Snapshot& files) {
  Snapshot moved;
  for (const auto& [path, file] : files) moved[folder + path] = file;
  return moved;
}

Paths changed_paths(const Snapshot& before, const Snapshot& after) {
  Paths paths = paths_of(overlaid(before, after));
  std::erase_if(paths, [&](const auto& path) {
    return before.contains(path) && after.contains(path) && before.at(path) == after.at(path);
  });
  return paths;
}

std::string fingerprint(const Snapshot& files) {
  std::string summary;
  for (const auto& [path, file] : files)
    summary += fmt::format("{} {} {}\n", digest(file.text), static_cast<int>(file.kind), path);
  return digest(summary);
}

std::string digest(std::string_view text) {
  return fmt::format("{:016x}", XXH64(text.data(), text.size(), 0));
}

std::string file_name_of(std::string_view path) { return std::string(path.substr(path.rfind('/') + 1)); }

std::string ending_of(std::string_view path) {
  const std::string name = file_name_of(path);
  return name.substr(std::min(name.rfind('.'), name.size()));
}

bool is_editor_litter(std::string_view path) {
  const std::string name = file_name_of(path);
  const bool is_vim_probe = name == "4913";
  return is_vim_probe || name.starts_with('.') || name.starts_with('#') || name.ends_with('~') ||
         includes({".swp", ".tmp", ".bak"}, ending_of(name)) || contains(name, "___jb_");
}

bool is_cpp_file(std::string_view path) {
  return includes({".cpp", ".cc", ".cxx", ".hpp", ".h", ".hh", ".hxx"}, ending_of(path));
}

bool is_c_or_cpp_file(std::string_view path) { return is_cpp_file(path) || ending_of(path) == ".c"; }

Snapshot cpp_files_of(Snapshot files) {
  std::erase_if(files, [](const auto& file) { return !is_cpp_file(file.first); });
  return files;
}

Snapshot with_tests(const Snapshot& code, const Snapshot& tests) {
  return with_folders_of(tests, {"tests/"}, code);
}

Paths translation_units(const Snapshot& code, const Strings& endings) {
  Paths units = paths_of(within(code, code_folders));
  std::erase_if(units, [&](const auto& path) {
    return !includes(endings, ending_of(path)) || path == "src/main" + ending_of(path);
  });
  return units;
}

}  // namespace kata
