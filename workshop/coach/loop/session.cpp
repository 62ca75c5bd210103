#include "loop/session.hpp"

#include <algorithm>

#include "loop/test_commit_revert.hpp"
#include "model/advice.hpp"
#include "model/error.hpp"
#include "system/checks.hpp"
#include "system/clock.hpp"
#include "system/journal.hpp"

namespace kata {
namespace {

bool is_repeat(const Attempt& attempt, const History& history) {
  for (auto entry = history.rbegin(); entry != history.rend() && !entry->replaces_code(); ++entry) {
    if (entry->event == Event::run)
      return entry->code == fingerprint(attempt.code) && entry->run.cause == attempt.run.cause;
  }
  return false;
}

// Recorded after a take, a run of the code from before it would make undo revert the partner's turn.
bool was_overtaken(const Attempt& attempt, const History& history) {
  return std::any_of(history.begin(), history.end(), [&](const Entry& entry) {
    const bool came_meanwhile = entry.time >= attempt.began && entry.time <= now();
    return came_meanwhile && entry.replaces_code() && entry.code != fingerprint(attempt.code);
  });
}

}  // namespace

Session::Session(Workspace workspace, std::optional<Exercise> exercise, Options options)
    : workspace_(std::move(workspace)),
      exercise_(std::move(exercise)),
      options_(options),
      runner_(exercise_ ? exercise_->packages : Words{}) {}

Attempt Session::test(Snapshot code) const {
  const Time began = now();
  if (const auto file = workspace_.misplaced_tests()) {
    const Failure misplaced{.file = *file,
                            .message = "This file's tests would never run: move it into tests/"};
    return {std::move(code), began, {.cause = Cause::compile_error, .failures = {misplaced}}};
  }
  Run run = runner_.run(code, {.timeout = options_.timeout, .folder = workspace_.root()});
  return {std::move(code), began, std::move(run)};
}

std::string Session::record(const Attempt& attempt) {
  try {
    Journal journal(workspace_);
    if (was_overtaken(attempt, journal.recent())) return "";
    if (!is_repeat(attempt, journal.recent()))
      journal.append({.run = attempt.run}, workspace_.files_with(attempt.code));
    history_ = journal.recent();
    progress_ = history_.back().standing.progress;
    return options_.tcr ? commit_or_revert(workspace_, journal, attempt) : "";
  } catch (const Refusal& refusal) {
    return std::string("Nothing was committed or reverted: ") + refusal.what();
  } catch (const Error& error) {
    return std::string("This run was not recorded: ") + error.what();
  }
}

void Session::measure_progress(const Attempt& attempt, const Cancellation& cancelled) {
  Snapshot sources = without(attempt.code, {"tests/"});
  if (!exercise_ || measured_ == sources) return;
  try {
    const Progress found =
        assess(*exercise_, sources, runner_, {.timeout = options_.timeout, .cancelled = cancelled}).progress;
    measured_ = std::move(sources);
    if (!found.is_known() || found == progress_) return;
    progress_ = found;
    Journal(workspace_)
        .append({.event = Event::step, .standing = {.progress = found}}, workspace_.files_with(attempt.code));
  } catch (const Cancelled&) {
    return;  // The next save brings newer code to measure.
  } catch (const Error&) {
    return;  // record() has already said why the journal cannot be written.
  }
}

// A confirming step counts as done as soon as the code allows, which is before its test is written.
bool Session::is_confirming() const {
  if (!exercise_) return false;
  const auto confirms = [&](int number) {
    return number >= 1 && number <= exercise_->step_count() && exercise_->step(number).confirms;
  };
  return exercise_->is_refactoring() || confirms(progress_.done) || confirms(progress_.done + 1);
}

std::string Session::advice() const { return advice_on(history_, now(), is_confirming()); }

}  // namespace kata
