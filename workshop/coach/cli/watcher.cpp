#include "cli/watcher.hpp"

#include <set>

#include "adapters/os/interruption.hpp"
#include "adapters/tools/cache.hpp"
#include "pairing/fresh_start.hpp"
#include "views/guidance_view.hpp"
#include "views/pairing_view.hpp"
#include "views/verdict_view.hpp"
#include "workspace/notes.hpp"

namespace kata {
namespace {

constexpr Duration between_looks_at_a_task{20};
constexpr Duration between_ticks{500};
// Long enough for most editors to finish a save that has begun.
constexpr Duration settling_time{2};

WatchState first_state_for(const WatchOptions& options) {
  return {.notice = options.loop.tcr ? tcr_notice : options.notice,
          .only = options.loop.only,
          .is_verbose = options.loop.is_verbose};
}

WatchFrame frame_of(const LocalWorkspace& local, const std::string& caveat) {
  const Manifest& manifest = local.workspace().manifest;
  const std::string home = environment("HOME") + "/";
  const std::string root = local.root();
  return {manifest.exercise + " · " + manifest.pair, caveat,
          home.size() > 1 && root.starts_with(home) ? "~/" + root.substr(home.size()) : root};
}

}  // namespace

Watcher::Watcher(const WatchOptions& options, const Output& output, WatchDisplay& display)
    : kata_(output.kata),
      display_(display),
      open_(options.loop, required_workspace(), interject_),
      watch_(first_state_for(options),
             options.turn ? std::optional(turn_length_in(*options.turn)) : std::nullopt,
             local_.workspace().notes, local_.workspace().clock) {}

Watcher::End Watcher::run() {
  display_.open(
      frame_of(local_, open_.caveat()),
      {wake_ups_, build_ahead_, open_.project().knows_how_code_is_compiled(), options_of_commands()});
  join_the_room();
  hear(Watch::Tick{});
  hear(Watch::Saved{});
  bool has_heard_of_a_change = true;
  for (Stopwatch since_the_last_look; !interrupted() && !end_;) {
    const Duration pause = pace_.pause();
    if (has_heard_of_a_change || since_the_last_look.elapsed() >= pause) {
      look_for_a_save();
      since_the_last_look = {};
    }
    hear_all_but_saves();
    const Duration nap = task_.valid() ? between_looks_at_a_task : std::min(pause, between_ticks);
    has_heard_of_a_change = !interrupted() && wake_ups_.wait(nap);
    if (has_heard_of_a_change) pause_for(settling_time);
  }
  return interrupted() ? End::quit : *end_;
}

StartOptions Watcher::how_to_join() const {
  return StartOptions{.pair = local_.workspace().manifest.pair,
                      .remote = local_.room().address(),
                      .keeps_journal_private = !local_.room().shares_journal()};
}

std::map<std::string, Arguments> Watcher::options_of_commands() const {
  std::map<std::string, Arguments> options = {
      {"take", {"--timeout", std::to_string(std::chrono::duration<double>(open_.timeout()).count())}}};
  if (!local_.git().has_repository() || local_.room().address().empty()) return options;
  const StartOptions joining = how_to_join();
  options["join"] = Arguments{"--pair=" + *joining.pair, "--remote=" + *joining.remote} +
                    (joining.keeps_journal_private ? Arguments{"--no-share"} : Arguments{});
  return options;
}

void Watcher::hear_all_but_saves() {
  if (display_.wants_another_workspace()) end_ = End::open_again;
  for (const auto& event : display_.take_events()) hear(event);
  if ((sync_ || beside_another_watch_) && !only_watch_here_) take_over_if_the_first_watch_has_ended();
  // After a restart, the last one may still be saying goodbye to the room.
  if (beside_another_watch_ && beside_another_watch_->elapsed() > std::chrono::seconds(4)) {
    beside_another_watch_.reset();
    if (!only_watch_here_)
      hear(
          Watch::Told{"Another kata watch is already running in this workspace. Both give verdicts, and only "
                      "that one tells the room.",
                      true});
  }
  if (task_.valid() && task_.wait_for(Duration(0)) == std::future_status::ready)
    hear(Watch::TaskEnded{task_.get()});
  if (sync_) listen_to_the_room();
  hear(Watch::Advised{open_.session().advice()});
  hear(Watch::Tick{});
}

void Watcher::listen_to_the_room() {
  const RoomNews news = sync_->take_news();
  commit_to_take_ = news.partner_has_passed ? news.their_commit : "";
  if (news.journal_was_refused) hear(Watch::Told{journal_refused_notice});
  hear(Watch::HeardFromRoom{news.partner_has_passed, news.is_out_of_reach, news.drivers});

  if (sync_->was_corrected() && !task_.valid() && !end_) end_ = End::open_again;
  const auto heard = sync_->round();
  if (const std::string id = heard ? heard->round.id : ""; std::exchange(round_weighed_, id) == id) return;
  bool is_elsewhere = false;
  const auto weigh = [&] {
    is_elsewhere = has_yet_to_join(local_.workspace(), heard->round);
    follow_the_round(local_.workspace(), heard->round);
  };
  if (heard) error_from(weigh, kata_);
  hear(Watch::HeardOfRound{heard, is_elsewhere});
}

bool Watcher::become_the_only_watch() {
  try {
    only_watch_here_.emplace(local_.git().folder() / "kata/watch", Duration(0));
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

void Watcher::take_over_if_the_first_watch_has_ended() {
  const auto take_over = [&] {
    if (become_the_only_watch()) begin_to_sync();
  };
  error_from(take_over, kata_);  // If the folder has gone, the next look for a save says so.
}

void Watcher::begin_to_sync() {
  const auto role = only_watch_here_ ? RoomSync::Role::speaks : RoomSync::Role::only_listens;
  if (!local_.room().address().empty() && !local_.workspace().manifest.pair.empty())
    sync_.emplace(local_.workspace(), local_.room(), role);
}

void Watcher::join_the_room() {
  if (!local_.git().has_repository()) return;
  if (!become_the_only_watch()) beside_another_watch_.emplace();
  begin_to_sync();
}

// Trouble with the machine is shown in place of a verdict, and the watch goes on.
void Watcher::hear(const Watch::Event& event) {
  const auto error = error_from([&] { act(watch_.on(event)); }, kata_);
  if (!error) return;
  // If the folder is back before the next look, that look must still begin a run.
  if (!is_directory(local_.root())) could_not_look_ = true;
  watch_.on(Watch::Troubled{error->words});
  display_.show(watch_.state());
}

void Watcher::act(Watch::Action action) {
  display_.show(watch_.state());
  switch (action) {
    case Watch::Action::run_tests:
      return run_tests();
    case Watch::Action::give_hint:
      return hear(Watch::Told{hint()});
    case Watch::Action::explain_the_step:
      return hear(Watch::Told{word_on_the_step()});
    case Watch::Action::begin_task:
      task_ = meanwhile([this, task = watch_.state().task] { return run_task(task); });
      break;
    case Watch::Action::look_at_the_room:
      if (sync_) sync_->look_again();
      round_weighed_.reset();
      break;
    case Watch::Action::ring:
      return print_text(stderr, "\a");
    case Watch::Action::join_the_round:
      end_ = End::join_the_round;
      break;
    case Watch::Action::quit:
      return interrupt();
    case Watch::Action::nothing:
      break;
  }
}

void Watcher::look_for_a_save() {
  bool has_news = false;
  const Stopwatch looking;
  const auto error = error_from([&] { has_news = open_.tester().has_news(); }, kata_);
  pace_.note_a_look_that_took(looking.elapsed());
  const bool can_look_again = std::exchange(could_not_look_, error.has_value()) && !error;
  if (error) hear(Watch::Troubled{error->words});
  if (has_news || can_look_again) hear(Watch::Saved{});
}

void Watcher::notice_a_plain_pull() {
  if (commit_to_take_.empty() || local_.workspace().branch.distance_from(commit_to_take_).behind > 0) return;
  sync_->look_again();
  listen_to_the_room();
}

void Watcher::run_tests() {
  idle_work_.stop();
  build_ahead_.make_way();
  const RunOptions options = open_.options_for(watch_.state().only, watch_.state().chosen);
  if (auto first = open_.tester().first_results(options)) hear(Watch::FirstResults{std::move(*first)});
  Attempt attempt;
  try {
    attempt = open_.attempt(options);
  } catch (const ManifestChanged&) {
    end_ = End::open_again;
    return;
  }
  display_.announce(attempt, reply_for(attempt, watch_.state().is_verbose));
  notice_a_plain_pull();
  hear(Watch::Judged{attempt});
  watch_the_folders_of(attempt.inputs);
  idle_work_.begin([this, attempt](const Cancellation& cancelled) {
    ignoring_errors([&] { open_.project().prepare_for_edits(attempt.inputs, cancelled); });
    ignoring_errors([&] { open_.project().look_ahead(attempt.inputs, cancelled); });
    if (!cancelled()) prune_cache();
  });
  review(attempt);
}

void Watcher::review(const Attempt& attempt) {
  const Session& session = open_.session();
  const std::string news = open_.follow_up(attempt);
  if (!news.empty()) hear(Watch::Told{news, open_.tester().has_news()});
  hear(Watch::Reviewed{session.progress(), recent_marks_of(session.timeline()),
                       session.has_measured(attempt)});
  hear(Watch::Told{open_.measure_progress(attempt)});
  hear(Watch::Reviewed{session.progress(), recent_marks_of(session.timeline()),
                       session.has_measured(attempt)});
}

void Watcher::watch_the_folders_of(const Snapshot& files) {
  std::set<fs::path> folders;
  for (const auto& [path, file] : files) folders.insert((local_.root() / path).parent_path());
  wake_ups_.watch({folders.begin(), folders.end()});
}

std::string Watcher::hint() const {
  const Session& session = open_.session();
  if (session.exercise() && session.exercise()->steps.empty()) return "No hint: " + no_steps_notice + ".";
  if (!session.exercise()) return "There are no hints without the exercise: is its folder in KATA_PATH?";
  return words_for(next_hint(*session.exercise(), session.progress(), local_.workspace().notes), kata_);
}

std::string Watcher::word_on_the_step() const {
  const Session& session = open_.session();
  if (!session.exercise() || session.exercise()->steps.empty()) return "No step: " + no_steps_notice + ".";
  return why_the_step_is_not_done(session.assessment(), *session.exercise());
}

Watch::Told Watcher::run_task(WatchState::Task task) {
  const Workspace& workspace = local_.workspace();
  Snapshot before;
  Watch::Told told;
  const auto work = [&] {
    before = workspace.disk.inputs();
    if (task == WatchState::Task::undo) told.notice = words_for(undo(workspace, std::nullopt), kata_);
    if (task == WatchState::Task::approve) told.notice = words_for(approve(workspace, ""), kata_);
    if (task == WatchState::Task::pass)
      told.notice = words_for(pass(workspace, local_.room(), Hooks::run), kata_);
    if (task == WatchState::Task::take) told.notice = words_for(take(workspace, local_.room()), kata_);
  };
  if (const auto error = error_from(work, kata_)) told.notice = error->words;
  error_from([&] { told.changed_files = workspace.disk.inputs() != before; }, kata_);
  return told;
}

}  // namespace kata
