#pragma once

#include "system/clock.hpp"
#include "system/test_program.hpp"

namespace kata {

// Threads may share one runner.
class TestRunner {
 public:
  explicit TestRunner(const Words& packages) : toolchain_(packages) {}

  TestProgram build(const Snapshot& code) const { return {toolchain_, code}; }

  Run run(const Snapshot& code, const RunOptions& options = {}) const {
    const Stopwatch stopwatch;
    Run run = TestProgram(toolchain_, code, options.cancelled).run(options);
    run.took = stopwatch.elapsed();
    return run;
  }

 private:
  Toolchain toolchain_;
};

}  // namespace kata
