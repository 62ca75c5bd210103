#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace kata {

struct File {
  enum class Kind { plain, executable, link, too_large, unreadable };

  std::string text;  // For a link, its target. For one too large, something that changes with it.
  Kind kind = Kind::plain;

  bool has_content() const { return kind != Kind::too_large && kind != Kind::unreadable; }
  bool operator==(const File&) const = default;
};

// Relative to a workspace. That of a folder ends in '/'.
using Paths = std::vector<std::string>;
// Files at one moment, by path.
using Snapshot = std::map<std::string, File>;

Paths paths_of(const Snapshot& files);
bool is_within(const std::string& path, const Paths& folders);
Snapshot within(const Snapshot& files, const Paths& folders);
Snapshot without(Snapshot files, const Paths& folders);
Snapshot overlaid(Snapshot below, const Snapshot& above);
// The files, with what is in those folders taken from the others.
Snapshot with_folders_of(const Snapshot& others, const Paths& folders, const Snapshot& files);
// Puts `folder` before every path.
Snapshot moved_to(const std::string& folder, const Snapshot& files);
Paths changed_paths(const Snapshot& before, const Snapshot& after);
std::string fingerprint(const Snapshot& files);

// XXH64, in hexadecimal: the same on every machine. It guards against accidents, not attacks.
std::string digest(std::string_view text);

inline const Paths code_folders = {"src/", "tests/", "given/"};
// Linked with the tests, it would silently replace GoogleTest's main().
inline const std::string pairs_main = "src/main.cpp";

std::string file_name_of(std::string_view path);
// With its dot; empty if it has none.
std::string ending_of(std::string_view path);
// Swap, backup, lock and other hidden files, which editors write beside the code.
bool is_editor_litter(std::string_view path);
bool is_cpp_file(std::string_view path);
bool is_c_or_cpp_file(std::string_view path);
// The C++ files alone.
Snapshot cpp_files_of(Snapshot files);

// The code with other tests in the place of its own.
Snapshot with_tests(const Snapshot& code, const Snapshot& tests);

// What is compiled and linked into the test program: the files of the code folders that have such an ending.
Paths translation_units(const Snapshot& code, const Strings& endings);

}  // namespace kata
