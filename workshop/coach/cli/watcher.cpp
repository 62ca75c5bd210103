#include "cli/watcher.hpp"

#include <set>

#include "adapters/os/waiting.hpp"
#include "adapters/tools/cache.hpp"
#include "cli/background_sync.hpp"
#include "workspace/workspace.hpp"

namespace kata {
namespace {

constexpr Duration between_looks_at_a_task{20};
constexpr Duration between_ticks{500};
// Long enough for most editors to finish a save that has begun.
constexpr Duration settling_time{2};

WatchFrame frame_of(const LocalWorkspace& local, const std::string& caveat) {
  const Manifest& manifest = local.workspace().manifest;
  const std::string home = environment("HOME") + "/";
  const std::string root = local.root();
  return {manifest.exercise + " · " + manifest.pair, caveat,
          home.size() > 1 && root.starts_with(home) ? "~/" + root.substr(home.size()) : root};
}

Notice run_task(WatchState::Task task, const LocalWorkspace& local, const Spelling& kata) {
  const Workspace& workspace = local.workspace();
  Snapshot before;
  Notice notice;
  const auto work = [&] {
    before = workspace.disk.inputs();
    if (task == WatchState::Task::undo) notice.text = words_for(undo(workspace, std::nullopt), kata);
    if (task == WatchState::Task::approve) notice.text = words_for(approve(workspace, ""), kata);
    if (task == WatchState::Task::pass)
      notice.text = words_for(pass(workspace, local.room(), Hooks::run), kata);
    if (task == WatchState::Task::take) notice.text = words_for(take(workspace, local.room()), kata);
  };
  if (const auto error = error_from(work, kata)) notice.text = error->words;
  ignoring_errors([&] { notice.changed_files = workspace.disk.inputs() != before; });
  return notice;
}

// Tells a Watch what happens on this laptop, and does what it answers.
class Watcher {
 public:
  Watcher(const WatchOptions& options, Spelling kata, WatchDisplay& display)
      : kata_(std::move(kata)),
        display_(display),
        open_(options.loop, required_workspace(),
              [&display](const std::string& notice) { display.interject(notice); }),
        watch_({.notice = options.loop.tcr ? tcr_notice : options.notice,
                .only = options.loop.only,
                .is_verbose = options.loop.is_verbose},
               options.turn ? std::optional(turn_length_in(*options.turn)) : std::nullopt, workspace_.notes,
               workspace_.clock) {}

  ~Watcher() {
    display_.close();
    stop_the_idle_work();
  }

  WatchEnd run() {
    const bool has_a_room = !local_.room().address().empty() && !workspace_.manifest.pair.empty();
    display_.open(frame_of(local_, open_.caveat()),
                  {wake_ups_, build_ahead_, open_.project().knows_how_code_is_compiled(), open_.timeout(),
                   has_a_room ? std::optional(how_to_join()) : std::nullopt});
    try_to_be_the_only_watch();
    if (has_a_room) sync_.emplace(workspace_, local_.room(), is_the_only_watch_);
    hear(&Watch::tick);
    hear(&Watch::saved);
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
    return interrupted() ? WatchEnd{.is_for_good = true} : *end_;
  }

 private:
  StartOptions how_to_join() const {
    return {.pair = workspace_.manifest.pair,
            .remote = local_.room().address(),
            .keeps_journal_private = !local_.room().shares_journal()};
  }

  void try_to_be_the_only_watch() {
    if (is_the_only_watch_) return;
    ignoring_errors([&] {
      if (local_.git().has_repository()) lock_.emplace(local_.git().folder() / "kata/watch", Duration(0));
      is_the_only_watch_ = true;
    });
    // After a restart, the last one may still be saying goodbye to the room.
    if (!is_the_only_watch_ && age_.elapsed() > std::chrono::seconds(4) &&
        !std::exchange(has_named_the_other_watch_, true))
      watch_.told(
          {"Another kata watch is already running in this workspace. Both give verdicts, and only that one "
           "tells the room.",
           true});
  }

  void hear_all_but_saves() {
    if (display_.wants_another_workspace()) end_ = WatchEnd{};
    for (const auto& event : display_.take_events()) hear(event);
    try_to_be_the_only_watch();
    if (task_.valid() && task_.wait_for(Duration(0)) == std::future_status::ready)
      hear([&](Watch& watch) { return watch.task_ended(task_.get()); });
    if (sync_) listen_to_the_room();
    watch_.advised(open_.session().advice());
    hear(&Watch::tick);
  }

  void listen_to_the_room() {
    const BackgroundSync::News news = sync_->take_news();
    commit_to_take_ = news.room.partner_has_passed ? news.room.their_commit : "";
    if (news.room.journal_was_refused) watch_.told({journal_refused_notice});
    watch_.heard_from_room(news.room);
    if (news.was_corrected && !task_.valid() && !end_) end_ = WatchEnd{};
    hear([&](Watch& watch) { return watch.heard_of_round(news.round, news.has_yet_to_join); });
  }

  // Trouble with the machine is shown in place of a verdict, and the watch goes on.
  void hear(const WatchDisplay::Event& event) {
    if (const auto error = error_from([&] { act(event(watch_)); }, kata_)) {
      // If the folder is back before the next look, that look must still begin a run.
      if (!is_directory(local_.root())) could_not_look_ = true;
      watch_.troubled(error->words);
    }
    display_.show(watch_.state());
  }

  void act(Watch::Action action) {
    using Action = Watch::Action;
    if (action == Action::run_tests) run_tests();
    if (action == Action::give_hint || action == Action::explain_the_step) watch_.told({guidance(action)});
    if (action == Action::begin_task)
      task_ = meanwhile([this, task = watch_.state().task] { return run_task(task, local_, kata_); });
    if (action == Action::look_at_the_room && sync_) sync_->look_again();
    if (action == Action::ring) print_text(stderr, "\a");
    if (action == Action::join_the_round) end_ = WatchEnd{.joining = how_to_join()};
    if (action == Action::quit) interrupt();
  }

  std::string guidance(Watch::Action action) const {
    const Session& session = open_.session();
    if (!session.exercise())
      return "There are no hints or steps without the exercise: is its folder in KATA_PATH?";
    const bool is_a_hint = action == Watch::Action::give_hint;
    if (session.exercise()->steps.empty())
      return (is_a_hint ? "No hint: " : "No step: ") + no_steps_notice + ".";
    if (is_a_hint)
      return words_for(next_hint(*session.exercise(), session.progress(), workspace_.notes), kata_);
    return why_the_step_is_not_done(session.assessment(), *session.exercise());
  }

  void look_for_a_save() {
    bool has_news = false;
    const Stopwatch looking;
    const auto error = error_from([&] { has_news = open_.tester().has_news(); }, kata_);
    pace_.note_a_look_that_took(looking.elapsed());
    const bool can_look_again = std::exchange(could_not_look_, error.has_value()) && !error;
    if (error) watch_.troubled(error->words);
    if (has_news || can_look_again) hear(&Watch::saved);
  }

  void run_tests() {
    display_.show(watch_.state());
    stop_the_idle_work();
    build_ahead_.make_way();
    const RunOptions options = open_.options_for(watch_.state().only, watch_.state().chosen);
    if (const auto first = open_.tester().first_results(options)) {
      watch_.has_first_results(*first);
      display_.show(watch_.state());
    }
    try {
      const Attempt attempt = open_.attempt(options);
      display_.announce(attempt, reply_for(attempt, watch_.state().is_verbose));
      // The pair may have taken the partner's work with a plain git pull.
      if (!commit_to_take_.empty() && workspace_.branch.distance_from(commit_to_take_).behind == 0) {
        sync_->look_again();
        listen_to_the_room();
      }
      watch_.judged(attempt);
      display_.show(watch_.state());
      get_ready_for_the_next_save(attempt.inputs);
      review(attempt);
    } catch (const ManifestChanged&) {
      end_ = WatchEnd{};
    }
  }

  void get_ready_for_the_next_save(const Snapshot& code) {
    std::set<fs::path> folders;
    for (const auto& [path, file] : code) folders.insert((local_.root() / path).parent_path());
    wake_ups_.watch({folders.begin(), folders.end()});
    is_idle_ = true;
    idle_work_ = meanwhile([this, code] {
      const Cancellation cancelled = [this] { return !is_idle_; };
      ignoring_errors([&] { open_.project().prepare_for_edits(code, cancelled); });
      ignoring_errors([&] { open_.project().look_ahead(code, cancelled); });
      if (is_idle_) prune_cache();
    });
  }

  void stop_the_idle_work() {
    is_idle_ = false;
    if (idle_work_.valid()) idle_work_.wait();
  }

  void review(const Attempt& attempt) {
    const Session& session = open_.session();
    if (const std::string news = open_.follow_up(attempt); !news.empty())
      watch_.told({news, open_.tester().has_news()});
    watch_.reviewed(session.progress(), recent_marks_of(session.timeline()), session.has_measured(attempt));
    display_.show(watch_.state());
    watch_.told({open_.measure_progress(attempt)});
    watch_.reviewed(session.progress(), recent_marks_of(session.timeline()), session.has_measured(attempt));
  }

  Spelling kata_;
  WatchDisplay& display_;
  OpenWorkspace open_;
  const LocalWorkspace& local_ = open_.local();
  const Workspace& workspace_ = open_.workspace();
  Watch watch_;
  WakeUps wake_ups_;
  BuildAhead build_ahead_{workspace_.disk, open_.project(), workspace_.clock};
  Pace pace_;
  bool could_not_look_ = false;
  std::optional<WatchEnd> end_;
  std::string commit_to_take_;
  Stopwatch age_;
  bool has_named_the_other_watch_ = false;
  std::optional<FileLock> lock_;
  std::atomic<bool> is_the_only_watch_ = false;
  std::optional<BackgroundSync> sync_;
  // These two have threads of their own, so that keys are still heard and verdicts keep coming.
  std::future<Notice> task_;
  std::atomic<bool> is_idle_ = false;
  std::future<void> idle_work_;
};

}  // namespace

WatchEnd watch_one_workspace(const WatchOptions& options, const Spelling& kata, WatchDisplay& display) {
  return Watcher(options, kata, display).run();
}

}  // namespace kata
