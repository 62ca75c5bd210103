#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "model/entry.hpp"
#include "model/exercise.hpp"
#include "system/test_runner.hpp"
#include "system/workspace.hpp"

namespace kata {

// Code, and what came of testing it.
struct Attempt {
  Snapshot code;
  Time began;
  Run run;
};

// The loop in one workspace. test() gives the verdict; all else comes after it has been shown.
class Session {
 public:
  struct Options {
    std::chrono::milliseconds timeout;
    bool tcr = false;
  };

  // Without its exercise, a workspace is still tested, but has no steps.
  Session(Workspace workspace, std::optional<Exercise> exercise, Options options);

  Attempt test(Snapshot code) const;
  // Writes the journal and, with test-commit-revert, commits or reverts. Returns what the pair should be
  // told.
  std::string record(const Attempt& attempt);
  // Runs the step checks. When they are cancelled, the last progress stands.
  void measure_progress(const Attempt& attempt, const Cancellation& cancelled = {});
  std::string advice() const;
  bool is_red() const { return !history_.empty() && history_.back().standing.red_since; }

  const Workspace& workspace() const { return workspace_; }
  const std::optional<Exercise>& exercise() const { return exercise_; }
  const Options& options() const { return options_; }
  const Progress& progress() const { return progress_; }
  const History& history() const { return history_; }

 private:
  bool is_confirming() const;

  Workspace workspace_;
  std::optional<Exercise> exercise_;
  Options options_;
  TestRunner runner_;
  History history_;
  Progress progress_;
  std::optional<Snapshot> measured_;
};

}  // namespace kata
