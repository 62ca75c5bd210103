#pragma once

#include "cli/carried.hpp"
#include "model/coverage.hpp"
#include "ports/code_reader.hpp"
#include "workspace/checks.hpp"

namespace kata {

// What tests that workspace: the coach's own build, the project's CMake, or its command.
std::unique_ptr<TestRunner> runner_for(const Desk& desk, const Names& packages, Duration timeout,
                                       const OnWait& on_wait);

// A desk with its exercise, and with the tools to build and read its code.
struct Workbench {
  ~Workbench();

  // Throws Refusal, which says that there are none, for a blank or an adopted kata.
  const Workbench& with_steps() const;

  // Runs the step checks, and writes what they find into the journal.
  Assessment assess_now() const;
  // When the code does not compile, the last that was measured.
  Progress progress_now() const;

  // These throw Refusal, with the reason, for a folder that is tested by a command.
  std::unique_ptr<CodeReader> reader() const;
  Coverage coverage() const;

  Desk desk{};
  Catalogue catalogue = catalogue_for(desk);
  Exercise exercise = exercise_at(desk, catalogue);
  std::unique_ptr<TestRunner> runner = runner_for(desk, exercise.packages, RunOptions().timeout, warn);
  Snapshot code = desk.workspace().disk.inputs();

 private:
  // That of an adopted folder has no steps, and starts with the files as they were adopted.
  static Exercise exercise_at(const Desk& desk, const Catalogue& catalogue);
  void require_a_known_build() const;
};

}  // namespace kata
