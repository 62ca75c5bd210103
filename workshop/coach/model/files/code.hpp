// What the files of a workspace are to a build.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/files/snapshot.hpp"
#include "model/verdict/run.hpp"

namespace kata {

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
// A file that a build would pass over in silence: one that cannot be read, or tests that it would not find.
std::optional<Failure> file_passed_over(const Snapshot& code, const Strings& endings);

// A disk that ignores letter case finds frame.hpp for "Frame.hpp". `files_read` are as the compiler lists
// them.
std::vector<Failure> misspelt_includes(const Paths& files_read, const Snapshot& code);

}  // namespace kata
