#include "model/files/code.hpp"

#include <algorithm>
#include <filesystem>

#include "model/source/written_tests.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

bool is_included(const std::string& path, const Snapshot& code) {
  const std::string mention = file_name_of(path) + '"';
  return std::any_of(code.begin(), code.end(),
                     [&](const auto& other) { return contains(other.second.text, mention); });
}

bool may_be_meant_as_code(const std::string& path) {
  return is_cpp_file(lowercase(path)) ||
         includes({"", ".c", ".cp", ".c++", ".txt"}, lowercase(ending_of(path)));
}

std::optional<Failure> tests_never_built(const Snapshot& code, const Strings& endings) {
  const Snapshot in_code_folders = within(code, code_folders);
  for (const auto& [path, file] : code) {
    const bool is_built = includes(endings, ending_of(path));
    const bool is_misnamed = in_code_folders.contains(path) && !is_built && may_be_meant_as_code(path);
    const bool is_misplaced = is_built && !in_code_folders.contains(path);
    if ((is_misnamed || is_misplaced) && has_tests(file.text) && !is_included(path, code)) {
      const std::string remedy = is_misnamed ? "end its name in .cpp" : "move it into tests/";
      return Failure{.file = path, .message = "This file's tests would never run: " + remedy};
    }
  }
  return std::nullopt;
}

}  // namespace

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

std::optional<Failure> file_passed_over(const Snapshot& code, const Strings& endings) {
  for (const auto& [path, file] : within(code, code_folders)) {
    if (file.kind == File::Kind::unreadable)
      return Failure{.file = path,
                     .message = "This cannot be read: fix its link or its permissions, or remove it"};
    if (file.kind == File::Kind::too_large && is_cpp_file(path))
      return Failure{.file = path,
                     .message = "This file is over 8 MiB, too large to build: split it, or remove it"};
  }
  if (auto tests = tests_never_built(code, endings)) return tests;
  for (const auto& path : paths_of(within(code, code_folders))) {
    if (ending_of(path) == ".c" && !includes(endings, ".c") && !is_included(path, code))
      return Failure{.file = path,
                     .message = "A C file is not built here: end its name in .cpp, or remove it"};
  }
  return std::nullopt;
}

std::vector<Failure> misspelt_includes(const Paths& files_read, const Snapshot& code) {
  std::vector<Failure> mistakes;
  for (const auto& read : files_read) {
    const std::string typed = std::filesystem::path(read).lexically_normal();
    for (const auto& path : code.contains(typed) ? Paths{} : paths_of(code)) {
      if (lowercase(path) == lowercase(typed))
        mistakes.push_back({.file = path,
                            .message = "This file is included as " + typed +
                                       ". On other laptops letter case counts: spell it as it is named"});
    }
  }
  return mistakes;
}

}  // namespace kata
