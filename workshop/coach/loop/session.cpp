#include "loop/session.hpp"

#include <algorithm>
#include <functional>

#include "model/files/layout.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr std::chrono::minutes long_red{5};
constexpr int many_greens = 4;

std::vector<NewTest> of_the_latest_run(std::vector<NewTest> tests, const Timeline& timeline) {
  std::erase_if(tests, [&](const NewTest& test) {
    const auto later = timeline.begin() + static_cast<std::ptrdiff_t>(test.moment) + 1;
    return std::any_of(later, timeline.end(), [](const Moment& moment) { return moment.is_verdict(); });
  });
  return tests;
}

int new_failing_tests(const Timeline& timeline) {
  const auto tests = of_the_latest_run(new_tests_in(timeline), timeline);
  return static_cast<int>(std::ranges::count_if(tests, [&](const NewTest& test) {
    return includes(without_rows(timeline[test.moment].entry.run.failing), test.name);
  }));
}

// A green that adds no test, or reshapes them, is taken for tidying.
bool only_added_tests(const Run& earlier, const Run& later) {
  const auto is_still_there = [&](const auto& test) { return includes(later.tests, test); };
  return later.passed > earlier.passed && std::ranges::all_of(earlier.tests, is_still_there);
}

int greens_without_tidying(const Timeline& timeline) {
  int greens = 0;
  const Run* later = nullptr;
  for (auto moment = timeline.rbegin(); moment != timeline.rend(); ++moment) {
    const Run& run = moment->entry.run;
    if (moment->entry.replaces_code() && moment->entry.event != Event::take) break;
    if (!moment->is_verdict() || (later != nullptr && (!run.is_green() || run.tests.empty()))) continue;
    if (!run.is_green() || (later != nullptr && !only_added_tests(run, *later))) break;
    greens += later != nullptr ? 1 : 0;
    later = &run;
  }
  return greens;
}

// The latest first.
std::vector<const Run*> runs_of_this_turn(const Timeline& timeline) {
  std::vector<const Run*> runs;
  for (auto moment = timeline.rbegin(); moment != timeline.rend(); ++moment) {
    if (moment->entry.begins_a_turn() && moment->speaks_for_the_pair) break;
    if (moment->is_verdict()) runs.push_back(&moment->entry.run);
  }
  return runs;
}

bool ends_in_a_new_green(const std::vector<const Run*>& runs) {
  if (runs.size() < 2 || !runs.front()->is_green()) return false;
  const auto green_before = std::find_if(runs.begin() + 1, runs.end(), std::mem_fn(&Run::is_green));
  return green_before == runs.end() || runs.front()->passed > (*green_before)->passed;
}

Advice advice_on_the_tests(const Timeline& timeline) {
  using Kind = Advice::Kind;
  if (const int count = new_failing_tests(timeline); count > 1) return {Kind::several_failing_tests, count};
  if (const auto unproven = of_the_latest_run(never_seen_failing(timeline), timeline); !unproven.empty())
    return {.kind = Kind::never_seen_failing, .test = unproven.front().name};
  if (const int greens = greens_without_tidying(timeline); greens >= many_greens)
    return {Kind::no_tidying, greens};
  return {};
}

// A file that was code, and has been given tests since, stays.
Paths paths_to_revert(const Layout& layout, const Snapshot& files, const Snapshot& committed) {
  return paths_of(layout.production_code(files)) +
         paths_of(without(layout.production_code(committed), paths_of(files)));
}

Settled revert(Change& change, const Layout& layout, const Snapshot& files, const Snapshot& committed) {
  const Snapshot reverted = with_folders_of(committed, paths_to_revert(layout, files, committed), files);
  if (reverted == files) return {};
  const int kept = change.keep(files);
  const Replaced replaced = change.replace(files, reverted);
  change.note({.event = Event::revert}, reverted);
  return {Settled::How::reverted, replaced, kept};
}

bool is_repeat(const Attempt& attempt, const History& history) {
  for (auto entry = history.rbegin(); entry != history.rend() && !entry->replaces_code(); ++entry) {
    if (entry->event == Event::run)
      return entry->files == fingerprint(attempt.files) && entry->run.cause == attempt.run.cause;
  }
  return false;
}

// Recorded after a take, a run of the code from before it would make undo revert the partner's turn.
bool was_replaced(const Attempt& attempt, const std::string& code, const History& history, Time now) {
  return std::ranges::any_of(history, [&](const Entry& entry) {
    const bool came_meanwhile = entry.time >= attempt.began && entry.time <= now;
    return came_meanwhile && entry.replaces_code() && entry.code != code;
  });
}

// Green commits, unless it changed behaviour that was to be preserved. Red returns the production code to the
// last commit, and keeps the tests. Throws Refusal.
Settled commit_or_revert(const Workspace& workspace, const Attempt& attempt, bool behaviour_is_preserved) {
  if (attempt.run.verdict() == Verdict::amber) return {};
  Change change(workspace);
  const Branch::State branch = change.require_the_pairs_branch();
  // A newer save has not been judged yet. Its own run decides.
  const Paths& kept_changing = attempt.run.kept_changing;
  if (!branch.has_changes ||
      without(workspace.disk.inputs(), kept_changing) != without(attempt.inputs, kept_changing))
    return {};
  if (!attempt.run.is_green()) {
    // The run says nothing about the newest text of a file that kept changing, so that stays.
    const Snapshot files = with_folders_of(workspace.disk.files(), kept_changing, attempt.files);
    // Nor does a commit say anything about a file that stays at home.
    const Snapshot committed = with_folders_of(files, kept_changing + workspace.disk.left_behind(),
                                               workspace.branch.files_to_revert_to());
    return revert(change, workspace.manifest.layout(), files, committed);
  }
  if (!behaviour_is_preserved) return {Settled::How::behaviour_changed};
  change.commit("Green: " + summary_of(attempt.run), Hooks::skip, &attempt.files);
  return {Settled::How::committed};
}

}  // namespace

Adviser::Adviser(const Timeline& timeline)
    : has_a_new_green_(ends_in_a_new_green(runs_of_this_turn(timeline))),
      has_a_green_in_this_turn_(std::ranges::any_of(runs_of_this_turn(timeline), &Run::is_green)),
      on_the_tests_(advice_on_the_tests(timeline)) {
  // This laptop's clock may not be the timeline's, so the red is counted back from the last entry.
  if (const auto red = present_red_of(timeline))
    red_since_ = timeline.back().entry.time - (timeline.back().when - red->began);
}

Advice Adviser::advice_at(Time now) const {
  const Duration red_for = now - red_since_.value_or(now);
  if (red_for <= long_red) return on_the_tests_;
  return {.kind = Advice::Kind::long_red,
          .count = static_cast<int>(red_for / std::chrono::minutes(1)),
          .can_go_back_to_green = has_a_green_in_this_turn_};
}

bool Session::record(const Attempt& attempt) {
  Change change(workspace_);
  is_on_the_same_step_ = false;
  tests_with_a_warning_.clear();
  for (const Failure& warning : attempt.run.warnings) tests_with_a_warning_.push_back(warning.test);
  progress_ = status_of(change.recent()).progress;
  const std::string code = workspace_.manifest.layout().code_fingerprint(attempt.files);
  if (was_replaced(attempt, code, change.recent(), workspace_.clock.now())) return false;
  note_received(attempt.received, workspace_.notes);
  if (!attempt.run.only.empty()) {
    change.keep(attempt.files);
    return false;
  }
  const bool is_unchecked =
      exercise_ && exercise_->is_refactoring && attempt.run.is_green() && !has_measured(attempt);
  if (!is_repeat(attempt, change.recent()))
    change.note({.run = attempt.run, .is_confirming = is_confirming(), .is_unchecked = is_unchecked},
                attempt.files);
  timeline_ = workspace_.recent_timeline();
  adviser_ = Adviser(timeline_);
  return true;
}

bool Session::measure_progress(const Attempt& attempt, const RunOptions& options) {
  Snapshot sources = without(attempt.inputs, {"tests/"});
  if (!exercise_ || exercise_->steps.empty() || !attempt.run.only.empty()) return true;
  is_on_the_same_step_ = measured_ == sources;
  if (is_on_the_same_step_) return true;
  try {
    assessment_ = assess(*exercise_, sources, runner_, options);
    const Progress found = note_progress(workspace_, assessment_, attempt.files);
    is_on_the_same_step_ = found.done == progress_.done;
    progress_ = found;
    measured_ = std::move(sources);
    return true;
  } catch (const Cancelled&) {
    return false;  // The next save brings newer code to measure.
  }
}

bool Session::has_measured(const Attempt& attempt) const {
  return measured_ == without(attempt.inputs, {"tests/"}) && assessment_.progress.is_known();
}

Advice Session::advice() const {
  Advice advice = adviser_.advice_at(workspace_.clock.now());
  const bool has_a_step_to_do = progress_.is_known() && !progress_.is_finished();
  advice.has_hints = advice.kind == Advice::Kind::long_red && has_a_step_to_do;
  if (!advice.test.empty() && includes(tests_with_a_warning_, advice.test)) return {};
  const bool expects_a_new_step = adviser_.has_a_new_green() && has_a_step_to_do && !is_confirming();
  return advice.kind == Advice::Kind::none && expects_a_new_step && is_on_the_same_step_
             ? Advice{Advice::Kind::step_not_done}
             : advice;
}

Settled Session::settle(const Attempt& attempt, const RunOptions& options) {
  const bool must_preserve_behaviour = exercise_ && exercise_->is_refactoring && attempt.run.is_green();
  if (must_preserve_behaviour && !measure_progress(attempt, options)) return {};
  return commit_or_revert(workspace_, attempt, !must_preserve_behaviour || progress_.preserved);
}

// A confirming step counts as done as soon as the code allows, which is before its test is written.
bool Session::is_confirming() const {
  if (!exercise_) return false;
  const auto confirms = [&](int number) {
    return number >= 1 && number <= exercise_->step_count() && exercise_->step(number).confirms;
  };
  return exercise_->is_refactoring || confirms(progress_.done) || confirms(progress_.done + 1);
}

}  // namespace kata
