#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "adapters/cmake/cmake_build.hpp"
#include "adapters/os/files.hpp"
#include "model/source/source.hpp"
#include "model/verdict/verdict.hpp"
#include "ports/project.hpp"
#include "text/text.hpp"

namespace kata {

// Builds an adopted project with its own CMakeLists.txt, from nothing for each snapshot, and runs its tests.
// `starter` is the project as it was adopted.
std::unique_ptr<Project> cmake_project(CMakeBuild::Setup setup, Snapshot starter);
// Runs all its tests, and adds what the coach has to say. A test that is not in the starter, and that nothing
// ran, is no green.
Run run_tests_of(const CMakeBuild& build, const CMakeBuild::Result& built, const Snapshot& starter,
                 const RunOptions& options);
// With the flags that CMake gives.
Outlines outlines_of_the_production_code(const CMakeBuild::Setup& setup, const Snapshot& code);
Coverage coverage_of_the_production_code(const CMakeBuild::Setup& setup, const Snapshot& code,
                                         const Snapshot& starter, Duration timeout);

// Its tests: listing them, running them, and reading the results.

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

// What CTest says of one test.
struct CTestResult {
  enum class State { unfinished, passed, failed, crashed, timed_out, skipped };

  int number = 0;  // From 1.
  State state = State::unfinished;
  std::string words{};  // CTest's own, such as "Failed  Required regular expression not found."
  std::string output{};
  std::string name{};
};

// Reads `ctest --verbose`. Unlike CTest's reports it cuts nothing, and is there even if CTest was stopped.
std::vector<CTestResult> results_in_ctest_output(const std::string& output);

// All that is known of one command that ran tests. The project's own paths are relative.
struct TestCommand {
  RegisteredTest test;
  CTestResult result;
  Framework framework = Framework::none;  // That of the project's program that the command names, if any.
  Arguments arguments{};                  // Those that follow that program.

  // These two are asked only when the output lacks something.
  std::function<TestNames()> tests_chosen = [] { return TestNames{}; };
  std::function<std::string()> googletest_report = [] { return ""; };
};

struct AllTests {
  Run run;
  TestsMet met;
  Names left_out_by_the_targets{};
};

// Has CTest run what is registered, and then runs any test program that CTest does not know. Leaks are
// reported in the build's folder, as kata-leak.PID.
AllTests run_all_tests(const CMakeBuild& build, const RunOptions& options);
// CTest's result stands. What the framework says adds names and places, and can only make it worse.
Run run_of(const TestCommand& command, const Snapshot& code);

// A laptop downloads each dependency once, into the cache. Builds only ever copy it from there.

// What a project declares to FetchContent.
struct Dependency {
  std::string name;
  Strings arguments;

  // Those that say what to download. The others are about the project's build.
  Strings download_arguments() const;
  // The same on every laptop, and different for another version.
  std::string key() const;
};

// Returns its folder. Throws Error, naming it, when it is not there and cannot be had.
fs::path download(const Dependency& dependency, bool even_if_it_is_there);
// For a round: all of that folder, with its name before each path.
Snapshot files_of_the_download(const fs::path& folder);
// The way back. A download that this laptop has already stays as it is.
void keep_as_downloads(const Snapshot& files);

}  // namespace kata
