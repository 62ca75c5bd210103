#pragma once

#include <string>

#include "model/exercises/exercise.hpp"
#include "ports/test_runner.hpp"
#include "workspace/workspace.hpp"

namespace kata {

struct Assessment {
  Progress progress;           // Not known when the pair's own code does not compile.
  Run obstacle;                // Of the first check that did not pass, if any.
  int tests_of_behaviour = 0;  // Of a refactoring: those that passed.

  // The first example that fails, in the check's own words. Empty when nothing ran and failed.
  std::string because() const;
};

// Runs an exercise's hidden checks on a pair's code, up to the first that fails.
Assessment assess(const Exercise& exercise, const Snapshot& code, const TestRunner& runner,
                  const RunOptions& options = {});
// Writes the progress into the journal, if that is news, and returns it. Code that was typed, and that the
// checks cannot be built with, says nothing about the steps: then the last progress stands.
Progress note_progress(const Workspace& workspace, const Assessment& assessment, const Snapshot& files);

}  // namespace kata
