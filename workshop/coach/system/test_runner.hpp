#pragma once

#include <chrono>

#include "model/run.hpp"
#include "system/process.hpp"
#include "system/toolchain.hpp"

namespace kata {

struct RunOptions {
  std::chrono::milliseconds timeout = std::chrono::seconds(5);
  fs::path folder{};  // Where the tests run; by default, in a copy of the code.
  Words left_out{};   // Names of tests.
  bool stops_at_first_failure = false;
  Cancellation cancelled{};
};

// Builds and tests a copy of a snapshot, so that a save during a run, or a second run, cannot disturb it.
// Only files whose content is new are compiled. Threads may share one runner.
class TestRunner {
 public:
  explicit TestRunner(const Words& packages) : toolchain_(packages) {}

  Run run(const Snapshot& code, const RunOptions& options = {}) const;

 private:
  Toolchain toolchain_;
};

}  // namespace kata
