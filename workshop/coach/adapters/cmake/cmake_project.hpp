#pragma once

#include <memory>

#include "adapters/cmake/cmake_build.hpp"
#include "ports/project.hpp"

namespace kata {

// Builds an adopted project with its own CMakeLists.txt, from nothing for each snapshot, and runs its tests.
// `starter` is the project as it was adopted.
std::unique_ptr<Project> cmake_project(CMakeBuild::Setup setup, Snapshot starter);

}  // namespace kata
