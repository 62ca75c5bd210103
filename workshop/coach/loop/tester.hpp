#pragma once

#include <atomic>
#include <optional>

#include "ports/clock.hpp"
#include "ports/test_runner.hpp"
#include "ports/working_copy.hpp"

namespace kata {

// A workspace's files, and what came of testing them.
struct Attempt {
  Snapshot inputs{};
  Snapshot files{};  // As the journal records them.
  Time began{};
  Run run{};
};

// Gives verdicts that are about the files as they are now. It notices saves by comparing contents, so no way
// of saving is missed and no mere touch causes a run.
class Tester {
 public:
  Tester(WorkingCopy& disk, const TestRunner& runner, const Clock& clock)
      : disk_(disk), runner_(runner), clock_(clock) {}

  // Nothing when a newer save overtook the run: try again.
  std::optional<Attempt> attempt(RunOptions options);
  // Whether the files differ from those last tried.
  bool has_news();
  // For work that a save makes needless.
  Cancellation on_save() const { return when_changed(tried_, /*code_only=*/false); }

 private:
  Cancellation when_changed(const Snapshot& inputs, bool code_only) const;
  bool needs_a_second_run(const Paths& changed_while_building, const Paths& changed_while_testing);

  std::optional<Run> run_on_a_copy(const Snapshot& inputs, RunOptions options, Snapshot& when_built);
  std::optional<Run> run_in_place(const Snapshot& inputs, RunOptions options);
  std::vector<Proposal> proposals_of(const Attempt& attempt) const;

  WorkingCopy& disk_;
  const TestRunner& runner_;
  const Clock& clock_;
  Snapshot tried_;
  Paths written_by_tests_;
  bool is_second_run_ = false;
  std::map<std::string, int> rewrites_in_a_row_;
  std::optional<Time> half_saved_since_;
  mutable std::atomic<Time> last_look_{};
};

}  // namespace kata
