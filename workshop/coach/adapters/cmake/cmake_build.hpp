#pragma once

#include <optional>

#include "adapters/cmake/chosen_targets.hpp"
#include "adapters/cmake/cmake_setup.hpp"
#include "adapters/cmake/files_read.hpp"
#include "adapters/cmake/leftovers.hpp"
#include "adapters/cmake/preambles.hpp"
#include "adapters/tools/outside_files.hpp"
#include "ports/test_runner.hpp"

namespace kata {

// An adopted project's own CMake build, kept the same as a clean one would be.
class CMakeBuild {
 public:
  CMakeBuild(const AdoptedFolder& project, BuildPlace::Purpose purpose, const OnWait& on_wait);

  struct Result {
    std::vector<Failure> errors{};
    std::vector<Failure> warnings{};

    // What the build printed, if it stopped where it ran one of the project's programs.
    std::optional<std::string> failed_step{};
  };

  // Both throw Error when the machine is at fault. After make(), tests may run.
  std::optional<Failure> configure(const Snapshot& code, const Cancellation& cancelled);
  Result make(const Snapshot& code, const RunOptions& options);

  // If the last thing made here was that code, clears away what its tests have left, so that they may run
  // again.
  bool reuse(const Snapshot& code);

  // For unsaved code: does as much of make() as runs none of it.
  void make_ahead(const Snapshot& code, const Cancellation& cancelled);

  // Between two tries of one program.
  void clear_what_tests_left() const { leftovers_.remove_what_is_new(); }

  void precompile(const Snapshot& code, const Cancellation& cancelled);

  ChosenTargets chosen() const { return ChosenTargets(place_); }
  Paths files_to_measure(const Snapshot& code) const {
    return chosen().files_to_measure(code, compiled_files());
  }
  Paths compiled_files() const { return files_read_.by_the_compiler(); }
  const OutsideFiles& outside_files() const { return files_read_.outside(); }
  bool has_a_sanitizer() const;

  // For whatever may start one of its programs.
  Variables variables_for(const RunOptions& options) const;

  const BuildPlace& place() const { return place_; }

 private:
  void start_again_if_the_tools_changed() const;
  bool clear_leftovers() const;
  void remove_objects_misled_by(const Paths& new_files, const Paths& changed_outside,
                                const Snapshot& code) const;
  Outcome run_the_build(const RunOptions& options) const;
  Result result_of(const Outcome& outcome, const Snapshot& code) const;
  Preambles preambles_of(const Snapshot& code) const;

  BuildPlace place_;
  Leftovers leftovers_{{place_.mirror.root(), place_.folder}, place_.notes / "before-tests"};
  FilesRead files_read_{place_};
};

}  // namespace kata
