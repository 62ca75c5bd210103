#pragma once

#include <optional>
#include <string>

#include "loop/tester.hpp"
#include "model/exercises/exercise.hpp"
#include "model/journal/timeline.hpp"
#include "workspace/workspace.hpp"

namespace kata {

// On the three rules of TDD, about the latest run. It never blocks.
struct Advice {
  enum class Kind { none, long_red, several_failing_tests, never_seen_failing, no_tidying, step_not_done };

  Kind kind = Kind::none;
  int count = 0;  // Of minutes, tests or greens.
  std::string test{};
  bool can_go_back_to_green = false;
  bool has_hints = false;

  bool operator==(const Advice&) const = default;
};

class Adviser {
 public:
  // Reads the timeline here and never again, since watch mode asks ten times a second.
  explicit Adviser(const Timeline& timeline = {});

  Advice advice_at(Time now) const;

  // Whether the latest run is green, with more tests than the green before it.
  bool has_a_new_green() const { return has_a_new_green_; }

 private:
  bool has_a_new_green_;
  bool has_a_green_in_this_turn_;
  Advice on_the_tests_;
  std::optional<Time> red_since_;
};

struct Settled {
  enum class How { left_alone, committed, reverted, behaviour_changed };

  How how = How::left_alone;
  Replaced reverted{};
  int kept = 0;  // The run that holds what was reverted.
};

// Green commits, unless it changed behaviour that was to be preserved. Red returns the production code to the
// last commit, and keeps the tests. Throws Blocked.
Settled commit_or_revert(const Workspace& workspace, const Attempt& attempt, bool behaviour_is_preserved);

// All that follows a verdict in one workspace, once it has been shown.
class Session {
 public:
  // Without its exercise, a workspace is still tested, but has no steps.
  Session(const Workspace& workspace, std::optional<Exercise> exercise, const TestRunner& runner)
      : workspace_(workspace), exercise_(std::move(exercise)), runner_(runner) {}

  // Writes the journal. False when the attempt stands for nothing: it was of only some tests, or of code that
  // has been replaced since.
  bool record(const Attempt& attempt);
  // Runs the step checks. When they are cancelled, the last progress stands and this is false.
  bool measure_progress(const Attempt& attempt, const RunOptions& options);

  // Test, commit, revert, for an attempt that was recorded. Throws Blocked.
  Settled settle(const Attempt& attempt, const RunOptions& options);

  const std::optional<Exercise>& exercise() const { return exercise_; }
  const Progress& progress() const { return progress_; }
  const Timeline& timeline() const { return timeline_; }
  const Assessment& assessment() const { return assessment_; }
  // Whether progress() is of that code, and not of an earlier one.
  bool has_measured(const Attempt& attempt) const;
  Advice advice() const;

 private:
  bool is_confirming() const;

  const Workspace& workspace_;
  std::optional<Exercise> exercise_;
  const TestRunner& runner_;
  Timeline timeline_;
  Adviser adviser_;
  Progress progress_;
  Assessment assessment_;
  std::optional<Snapshot> measured_;
  bool is_on_the_same_step_ = false;  // Known once the latest run has been measured.
  TestNames tests_with_a_warning_;
};

}  // namespace kata
