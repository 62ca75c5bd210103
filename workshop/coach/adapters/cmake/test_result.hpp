#pragma once

#include <functional>

#include "adapters/cmake/ctest_output.hpp"
#include "adapters/cmake/test_programs.hpp"

namespace kata {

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
