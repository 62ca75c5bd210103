#pragma once

#include "adapters/project/cmake_build.hpp"
#include "formats/cmake_replies.hpp"

namespace kata {

enum class Framework { none, googletest, catch2, doctest };

// By the names of the classes in a program's file.
Framework framework_of(const fs::path& program);

// Runs one command of a built project, and has its framework say what each test did. With none, the exit code
// is all there is.
Run run_test_program(const RegisteredTest& test, Framework framework, const CMakeBuild& build,
                     const Snapshot& code, const RunOptions& options);

}  // namespace kata
