#pragma once

#include <chrono>
#include <vector>

#include "model/run.hpp"
#include "system/cache.hpp"
#include "system/process.hpp"
#include "system/toolchain.hpp"

namespace kata {

struct RunOptions {
  std::chrono::milliseconds timeout = std::chrono::seconds(5);
  fs::path folder{};  // Where the tests run; by default, in a copy of the code.
  Words left_out{};   // Names of tests.
  Words variables{};  // NAME=value
  bool stops_at_first_failure = false;
  Cancellation cancelled{};
};

// The tests of a snapshot, built from a copy, so that neither a save nor a second build can disturb them.
// Only files whose content is new are compiled.
class TestProgram {
 public:
  TestProgram(const Toolchain& toolchain, Snapshot code, const Cancellation& cancelled = {});

  // Why it did not build; empty if it did.
  const std::vector<Failure>& errors() const { return errors_; }
  // Threads may run one program at once.
  Run run(const RunOptions& options) const;

 private:
  fs::path path() const { return stage_.path() / "run-tests"; }

  Snapshot code_;
  TemporaryFolder stage_ = scratch_folder();
  std::vector<Failure> errors_;
  std::vector<Failure> warnings_;
};

}  // namespace kata
