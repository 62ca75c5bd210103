#pragma once

#include "adapters/cmake/ctest_output.hpp"
#include "adapters/cmake/test_programs.hpp"
#include "adapters/os/installation.hpp"
#include "adapters/os/process.hpp"

namespace kata {

// Starts a project's tests, through CTest or directly, with the variables and the limits of one run.
class TestLauncher {
 public:
  TestLauncher(const CMakeBuild& build, const RunOptions& options) : build_(build), options_(options) {}

  // These two throw Error when CTest is not installed.
  Outcome list_with_ctest() const;
  Outcome run_with_ctest(const Arguments& arguments) const;
  // In the terms that CTest would have used.
  CTestResult run_directly(const RegisteredTest& test) const;

  // What GoogleTest wrote after the program had already run that often. It matters only if nothing was
  // printed.
  std::string googletest_report_of(const BuiltProgram& program, int earlier_runs) const;
  // Without colours, and with the project's own paths relative.
  std::string plain(const std::string& output) const;

 private:
  Variables variables_for_tests() const;
  Outcome use_ctest(const Arguments& arguments, const Variables& variables) const;

  const CMakeBuild& build_;
  const RunOptions& options_;
  TemporaryFolder reports_ = scratch_folder();
};

}  // namespace kata
