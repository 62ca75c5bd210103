#pragma once

#include "adapters/project/cmake_build.hpp"

namespace kata {

// Runs what CTest would, each in a process of its own as there, and any test program that CTest does not
// know.
Run run_tests_of(const CMakeBuild& build, const Snapshot& code, const RunOptions& options);

}  // namespace kata
