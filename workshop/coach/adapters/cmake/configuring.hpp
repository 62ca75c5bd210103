#pragma once

#include <optional>

#include "adapters/cmake/cmake_build.hpp"
#include "model/files/names.hpp"
#include "model/verdict/run.hpp"

namespace kata {

// What the coach does to a project that CMake has just configured, and what it has to say of it.

// The project's own folders of tests, and its own sanitizer, get their due. Returns warnings.
std::vector<Failure> finish_configuring(const CMakeBuild& build, const std::string& cmakes_output);
// Lets `--preset` build and test in the coach's folder.
void add_own_presets(const CMakeBuild& build, int seconds_for_a_test);
// For a chosen target that the project does not have.
std::optional<Failure> unknown_target(const Names& chosen, const std::vector<Target>& all);

// It has a sanitizer of its own, or links statically.
bool rules_out_our_checks(const Target& target);

// For naming a kata before it has ever been configured.

// Empty unless project() has a plain name.
std::string project_name_in(const std::string& cmake_lists);

}  // namespace kata
