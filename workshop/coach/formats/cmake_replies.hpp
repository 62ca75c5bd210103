#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {

// The compiler's arguments, by file.
using CompileCommands = std::map<std::string, std::vector<std::string>>;

std::string compile_commands_json(const std::string& folder, const CompileCommands& commands);

// What CMake and CTest say of a project, in JSON. These throw an exception of the standard family for other
// text.

// From the file API.
struct Target {
  std::string name;
  std::optional<std::string> program{};  // Its file, if it is one.
  Paths sources{};
  Strings flags{};  // For the compiler and the linker.
  Strings needs{};  // The names of the targets that are built before it.
};
Target target_in(const std::string& reply);

// Those with the names, and all that they need. With no name, every target.
std::vector<Target> targets_needed_for(Strings names, std::vector<Target> targets);

struct RegisteredTest {
  std::string name;
  Strings command{};
  std::string folder{};
  Strings variables{};
  bool is_meant_to_fail = false;
};

// From ctest --show-only=json-v1, in its order.
std::vector<RegisteredTest> registered_tests_in(const std::string& listing);

// The first command for each file. If there is another, it ends in this mark.
inline const std::string compiled_twice = "-DKATA_COMPILED_TWICE";
CompileCommands compile_commands_in(const std::string& text, const Strings& only_of_targets = {});

// The text of a file of presets, with a build preset and a test preset called `own_preset`. They are for the
// configure preset `chosen`, but in that folder. They inherit the project's own for it, from any of
// `all_files`.
inline const std::string own_preset = "kata-coach";
std::string with_own_presets(const std::string& text, const Strings& all_files, const std::string& chosen,
                             const std::string& folder, int seconds_for_a_test);
// The files that a file of presets includes.
Paths presets_included_by(const std::string& text);

}  // namespace kata
