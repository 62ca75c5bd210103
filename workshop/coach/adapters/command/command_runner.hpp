#pragma once

#include "adapters/os/files.hpp"
#include "ports/test_runner.hpp"

namespace kata {

// Runs the command of an adopted folder's kata.toml, in that folder.
class CommandRunner : public TestRunner {
 public:
  explicit CommandRunner(fs::path folder) : folder_(std::move(folder)) {}

  std::unique_ptr<TestProgram> build(const Snapshot& code, const Cancellation& cancelled) const override;
  Caveat caveat_for(const Snapshot& code) const override;

 private:
  fs::path folder_;
};

}  // namespace kata
