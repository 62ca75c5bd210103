#pragma once

#include "adapters/os/process.hpp"
#include "ports/test_runner.hpp"

namespace kata {

// For a program that has the checks in it.
Variables sanitizer_options(const RunOptions& options);

// Runs a test program within the options' limits, and without the variables that would change what it runs.
// Throws Error when the machine is at fault.
Outcome execute_tests(Command command, const RunOptions& options);

// Beginnings of the names of those variables.
inline const Strings variables_of_test_frameworks = {"GTEST_",          "GMOCK_",      "TESTBRIDGE_",
                                                     "XML_OUTPUT_FILE", "ASAN_",       "UBSAN_",
                                                     "LSAN_",           "DEBUGINFOD_", "CTEST_"};

}  // namespace kata
