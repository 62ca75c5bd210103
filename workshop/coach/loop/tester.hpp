#pragma once

#include <atomic>
#include <map>
#include <optional>

#include "model/files/snapshot.hpp"
#include "ports/project.hpp"
#include "ports/workspace.hpp"

namespace kata {

// A file that changes while the tests run was saved by a person or written by the tests. Nobody knows which,
// so the tests run again. This decides when to stop, for tests that write a file every time.
class ChangingFiles {
 public:
  static constexpr int tries = 4;

  // A change while no test was running is a person's.
  void were_saved(const Paths& paths);

  // For a run that was stopped because these changed.
  void stopped_a_run(const Paths& paths);

  // False for a file that has stopped so many runs that the tests may be writing it.
  bool may_stop_a_run(const std::string& path) const;

  // For a run that reached its end, with the files before and after it.
  bool need_another_run(const Snapshot& before, const Snapshot& after);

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

}  // namespace kata
