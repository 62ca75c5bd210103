#pragma once

#include "adapters/cmake/adopted_folder.hpp"
#include "adapters/os/file_lock.hpp"
#include "adapters/tools/outside_files.hpp"
#include "model/coverage.hpp"
#include "ports/test_runner.hpp"

namespace kata {

// Builds an adopted project with its own CMakeLists.txt, outside its folder, and runs its tests.
class CMakeRunner : public TestRunner {
 public:
  struct Setup {
    AdoptedFolder project;
    Snapshot starter;   // The project as it was adopted.
    Duration patience;  // How long a test may take that the build itself runs.
    OnWait on_wait;
  };

  explicit CMakeRunner(Setup setup) : setup_(std::move(setup)) {}

  std::unique_ptr<TestProgram> build(const Snapshot& code, const Cancellation& cancelled) const override;
  void build_ahead(const Snapshot& code, const Cancellation& cancelled) const override;
  Caveat caveat_for(const Snapshot& code) const override;
  bool has_other_inputs_changed() const override { return !outside_files_.changed().empty(); }

  // Of the production code. Throws Refusal or Error, with the reason.
  Coverage coverage_of(const Snapshot& code, Duration timeout) const;

 private:
  Setup setup_;
  mutable OutsideFiles outside_files_;
};

}  // namespace kata
