#pragma once

#include <optional>

#include "formats/compile_commands.hpp"
#include "text/pieces.hpp"

namespace kata {

// What CMake and CTest say of a project, in JSON. These throw an exception of the standard family for other
// text.

// From a target's reply of the file API: its file, if it is a program.
std::optional<std::string> program_of_target(const std::string& reply);

struct RegisteredTest {
  std::string name;
  Pieces command{};
  std::string folder{};
  Pieces variables{};
  bool is_disabled = false;
  bool needs_ctest = false;  // To judge it or prepare for it, as with WILL_FAIL or a fixture.
};
// From ctest --show-only=json-v1, in its order.
std::vector<RegisteredTest> registered_tests_in(const std::string& listing);

// The first command for each file. If there is another, it ends in this mark.
inline const std::string compiled_twice = "-DKATA_COMPILED_TWICE";
CompileCommands compile_commands_in(const std::string& text);

}  // namespace kata
