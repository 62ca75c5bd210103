#pragma once

#include <atomic>
#include <map>
#include <optional>
#include <string>

#include "model/exercises/exercise.hpp"
#include "model/files/snapshot.hpp"
#include "model/journal/journal.hpp"
#include "ports/project.hpp"
#include "ports/workspace.hpp"
#include "workspace/workspace.hpp"

namespace kata {

// A file that changes while the tests run was saved by a person or written by the tests. Nobody knows which,
// so the tests run again. This decides when to stop, for tests that write a file every time.
class ChangingFiles {
 public:
  static constexpr int tries = 4;

  // A change while no test was running is a person's.
  void were_saved(const Paths& paths) {
    for (const auto& path : paths) {
      runs_stopped_.erase(path);
      runs_in_a_row_.erase(path);
      reruns_ = 0;
    }
  }

  // For a run that was stopped because these changed.
  void stopped_a_run(const Paths& paths) {
    for (const auto& path : paths) ++runs_stopped_[path];
  }

  // False for a file that has stopped so many runs that the tests may be writing it.
  bool may_stop_a_run(const std::string& path) const {
    return !runs_stopped_.contains(path) || runs_stopped_.at(path) < tries - 1;
  }

  // For a run that reached its end, with the files before and after it.
  bool need_another_run(const Snapshot& before, const Snapshot& after) {
    const Paths changed = changed_paths(before, after);
    auto earlier = std::exchange(runs_in_a_row_, {});
    for (const auto& path : changed) runs_in_a_row_[path] = earlier[path] + 1;
    std::erase_if(runs_stopped_, [&](const auto& each) { return !includes(changed, each.first); });

    // Some tests write a file of a new name each time, so the reruns are counted too.
    ++reruns_;
    const auto is_written_every_time = [&](const auto& path) { return runs_in_a_row_[path] >= tries; };
    if (reruns_ < 2 * tries && !std::ranges::all_of(changed, is_written_every_time)) return true;
    reruns_ = 0;
    return false;
  }

 private:
  std::map<std::string, int> runs_stopped_;
  std::map<std::string, int> runs_in_a_row_;
  int reruns_ = 0;
};

// A workspace's files, and what came of testing them.
struct Attempt {
  Snapshot inputs{};
  Snapshot files{};  // As the journal records them.
  Time began{};
  Run run{};
  std::vector<Received> received{};  // What approval tests have written during this run.
};

// Gives verdicts that are about the files as they are now. It notices saves by comparing contents, so no way
// of saving is missed and no mere touch causes a run.
class Tester {
 public:
  Tester(const WorkingCopy& disk, const TestRunner& runner, const Clock& clock)
      : disk_(disk), runner_(runner), clock_(clock) {}

  // Nothing when a file changed meanwhile: try again. Throws Error when the files never stop changing.
  std::optional<Attempt> attempt(RunOptions options);
  // What a shortcut says, where the runner has one. It is no verdict.
  std::optional<Attempt> first_results(RunOptions options) const;
  // Whether the files differ from those last tried.
  bool has_news();
  // For work that a save makes needless.
  Cancellation on_save() const;

 private:
  std::optional<Attempt> try_once(RunOptions options);
  std::optional<Run> build_and_run(const Snapshot& inputs, RunOptions options);
  Paths sources_saved_since(const Snapshot& inputs) const;
  Cancellation now_and_then(Cancellation is_unwanted) const;
  std::vector<Proposal> proposals_of(const Attempt& attempt) const;

  const WorkingCopy& disk_;
  const TestRunner& runner_;
  const Clock& clock_;
  Snapshot tried_;
  ChangingFiles changing_files_;
  int tries_without_a_verdict_ = 0;
  bool has_given_up_ = false;
  Duration last_testing_{0};
  std::optional<Time> half_saved_since_;
  mutable std::atomic<Time> last_look_{};
};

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

  // Test, commit, revert, for an attempt that was recorded. Throws Refusal.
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
