#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "model/text.hpp"

namespace kata {

struct File {
  enum class Kind { plain, executable, link };

  std::string text;  // For a link, its target.
  Kind kind = Kind::plain;

  bool operator==(const File&) const = default;
};

// Files at one moment, by relative path.
using Snapshot = std::map<std::string, File>;

// The folders of a workspace that are built.
inline const Words code_folders = {"src/", "tests/", "given/"};

Snapshot within(const Snapshot& files, const Words& folders);
Snapshot without(Snapshot files, const Words& folders);
Snapshot overlaid(Snapshot below, const Snapshot& above);
// Puts `folder` before every path.
Snapshot moved_to(const std::string& folder, const Snapshot& files);
Words changed_paths(const Snapshot& before, const Snapshot& after);
std::string fingerprint(const Snapshot& files);

// Swap, backup and lock files, which editors write beside the code.
bool is_editor_litter(std::string_view path);
bool is_code(std::string_view path);
// The same for a whole workspace as for its code alone.
std::string code_fingerprint(Snapshot files);
// What is compiled and linked into the test program.
Words translation_units(const Snapshot& code);
bool has_tests(const std::string& text);
// A file such as tests/spare_test.cc, which has tests but is neither built nor included.
std::optional<std::string> tests_never_built(const Snapshot& code);
// The unit and every file that it might include: any whose name it mentions, and so on from there.
// That is sometimes too many and never too few, which is the safe side for a cache.
Snapshot inputs_of(const std::string& unit, const Snapshot& code);

}  // namespace kata
