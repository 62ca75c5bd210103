#pragma once

#include <memory>

#include "adapters/cmake/cmake_build.hpp"
#include "ports/project.hpp"

namespace kata {

// Builds an adopted project with its own CMakeLists.txt, from nothing for each snapshot, and runs its tests.
// `starter` is the project as it was adopted.
std::unique_ptr<Project> cmake_project(CMakeBuild::Setup setup, Snapshot starter);

// Has CTest run what is registered, and then runs any test program that CTest does not know. `starter` is the
// project as it was adopted: a test that has been added since, and that nothing ran, is no green.
Run run_tests_of(const CMakeBuild& build, const CMakeBuild::Result& built, const Snapshot& starter,
                 const RunOptions& options);

// With the flags that CMake gives.
Outlines outlines_of_the_production_code(const CMakeBuild::Setup& setup, const Snapshot& code);
Coverage coverage_of_the_production_code(const CMakeBuild::Setup& setup, const Snapshot& code,
                                         const Snapshot& starter, Duration timeout);

}  // namespace kata
