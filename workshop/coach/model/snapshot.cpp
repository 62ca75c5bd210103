#include "model/snapshot.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kata {
namespace {

bool is_within(std::string_view path, const Words& folders) {
  return std::any_of(folders.begin(), folders.end(),
                     [&](const auto& folder) { return path.starts_with(folder); });
}

std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

}  // namespace

Snapshot within(const Snapshot& files, const Words& folders) {
  Snapshot found;
  for (const auto& file : files) {
    if (is_within(file.first, folders)) found.insert(file);
  }
  return found;
}

Snapshot without(Snapshot files, const Words& folders) {
  std::erase_if(files, [&](const auto& file) { return is_within(file.first, folders); });
  return files;
}

Snapshot overlaid(Snapshot below, const Snapshot& above) {
  for (const auto& [path, file] : above) below[path] = file;
  return below;
}

Snapshot moved_to(const std::string& folder, const Snapshot& files) {
  Snapshot moved;
  for (const auto& [path, file] : files) moved[folder + path] = file;
  return moved;
}

Words changed_paths(const Snapshot& before, const Snapshot& after) {
  Words paths;
  for (const auto& [path, file] : overlaid(before, after)) {
    if (!before.contains(path) || !after.contains(path) || before.at(path) != file) paths.push_back(path);
  }
  return paths;
}

std::string fingerprint(const Snapshot& files) {
  std::string summary;
  for (const auto& [path, file] : files) {
    summary += fmt::format("{} {} {}\n", digest(file.text), static_cast<int>(file.kind), path);
  }
  return digest(summary);
}

bool is_editor_litter(std::string_view path) {
  const auto name = file_name(path);
  const bool is_vim_probe = name == "4913";
  return is_vim_probe || name.starts_with('.') || name.starts_with('#') || name.ends_with('~') ||
         name.ends_with(".swp") || name.ends_with(".tmp") || name.ends_with(".bak") ||
         contains(name, "___jb_");
}

bool is_code(std::string_view path) {
  return is_within(path, code_folders) && !contains(path, "/.") && !is_editor_litter(path);
}

std::string code_fingerprint(Snapshot files) {
  std::erase_if(files, [](const auto& file) { return !is_code(file.first); });
  return fingerprint(files);
}

Words translation_units(const Snapshot& code) {
  Words units;
  for (const auto& [path, file] : within(code, code_folders)) {
    // Linked with the tests, a pair's main() would silently replace GoogleTest's.
    if (path.ends_with(".cpp") && path != "src/main.cpp") units.push_back(path);
  }
  return units;
}

bool has_tests(const std::string& text) {
  const std::string squeezed = "\n" + replaced(replaced(text, " ", ""), "\t", "");
  return contains(squeezed, "\nTEST(") || contains(squeezed, "\nTEST_F(") || contains(squeezed, "\nTEST_P(");
}

std::optional<std::string> tests_never_built(const Snapshot& code) {
  const Words spellings = {"cc", "cxx", "c++", "c", "cp", "cpp", "h", "hpp", "txt"};
  for (const auto& [path, file] : code) {
    const std::string_view name = file_name(path);
    const bool is_misnamed =
        !name.ends_with(".cpp") &&
        (!contains(name, ".") || includes(spellings, lowercase(split(name, '.').back())));
    const auto includes_it = [&](const auto& other) {
      return contains(other.second.text, std::string(name) + '"');
    };
    if (is_misnamed && has_tests(file.text) && std::none_of(code.begin(), code.end(), includes_it))
      return path;
  }
  return std::nullopt;
}

Snapshot inputs_of(const std::string& unit, const Snapshot& code) {
  Snapshot inputs = {{unit, code.at(unit)}};
  for (Words unread = {unit}; !unread.empty();) {
    const std::string& text = code.at(unread.back()).text;
    unread.pop_back();
    for (const auto& file : code) {
      if (contains(text, file_name(file.first)) && inputs.insert(file).second) unread.push_back(file.first);
    }
  }
  return inputs;
}

}  // namespace kata
