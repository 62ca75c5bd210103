#pragma once

#include "adapters/cmake/cmake_build.hpp"

namespace kata {

// Has CTest run what is registered, and then runs any test program that CTest does not know. `starter` is the
// project as it was adopted: a test that has been added since, and that nothing ran, is no green.
Run run_tests_of(const CMakeBuild& build, const CMakeBuild::Result& built, const Snapshot& starter,
                 const RunOptions& options);

}  // namespace kata
