#pragma once

#include <functional>
#include <vector>

#include "adapters/cmake/test_programs.hpp"
#include "text/strings.hpp"

namespace kata {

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

// CTest's result stands. What the framework says adds names and places, and can only make it worse.
Run run_of(const TestCommand& command, const Snapshot& code);

}  // namespace kata
