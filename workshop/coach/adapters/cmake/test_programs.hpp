#pragma once

#include <optional>

#include "adapters/cmake/cmake_build.hpp"
#include "model/verdict/run.hpp"

namespace kata {

// What test programs print when they are asked to list their tests.

// For --gtest_list_tests: each suite, and then its tests, indented.
TestNames tests_listed_by_googletest(const std::string& output);

// For --list-tests and --list-test-cases. Nothing when the answer is not that framework's.
std::optional<TestNames> tests_listed_by_catch2(const std::string& output);
std::optional<TestNames> tests_listed_by_doctest(const std::string& output);

enum class Framework { none, googletest, catch2, doctest };

// A program that a project has built, with what it says of itself.
struct BuiltProgram {
  Target target;
  Framework framework = Framework::none;
  TestNames tests{};

  const std::string& path() const { return *target.program; }
};

// Those that have been built, each asked to list its tests.
std::vector<BuiltProgram> programs_of(const CMakeBuild& build, const RunOptions& options);

// Those that a program of Catch2's or doctest's would run with these arguments.
TestNames tests_chosen_by(const Arguments& arguments, const BuiltProgram& program, const CMakeBuild& build,
                          const RunOptions& options);

// Those that make it run only the tests whose names contain the text. GoogleTest is told in a variable.
Arguments filter_arguments_for(Framework framework, const std::string& only, const TestNames& chosen = {});

}  // namespace kata
