#include <mutex>

#include "adapters/cmake/cmake_project.hpp"
#include "adapters/os/terminal.hpp"
#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "cli/starting.hpp"
#include "cli/watcher.hpp"
#include "views/views.hpp"

namespace kata {
namespace {

Exit run_approve(const std::string& test, const Output& output) {
  const Approved approved = approve(LocalWorkspace().workspace(), test);
  output.report({{{"approved", approved.files}, {"kept", approved.kept == 0 ? Json() : Json(approved.kept)}},
                 {words_for(approved, output.kata)}});
  return done_if(!approved.files.empty());
}

struct DownloadOptions {
  std::string name;
  std::string declaration;
  bool is_again = false;
};

Exit run_download(const DownloadOptions& options, const Output& /*output*/) {
  print_text(stdout, download({options.name, split(options.declaration, ';')}, options.is_again));
  return Exit::done;
}

// Shows a watch as one screen or, where there is no terminal, as a transcript.
class TerminalDisplay : public WatchDisplay {
 public:
  explicit TerminalDisplay(Output output) : output_(std::move(output)) {}

  // Until then, the terminal scrolls as usual.
  void open(WatchFrame frame, const Controls& controls) override {
    const std::lock_guard guard(mutex_);
    keyboard_ = &controls.wake_ups;
    keyboard_->listen_to_the_keyboard();
    frame_ = std::move(frame);
    if (is_terminal(stdout) && !output_.wants_json) screen_.emplace();
    if (!screen_) output_.tell(frame_.caveat, Tone::amber);
  }

  void close() override { keyboard_ = nullptr; }

  void show(const WatchState& state) override {
    const std::lock_guard guard(mutex_);
    if (screen_) {
      draw(state);
    } else {
      if (!state.trouble.empty() && state.trouble != shown_.trouble) output_.complain(state.trouble);
      if (has_news_of_a_round(shown_, state)) {
        output_.report({{{"round", json_of(state.round, state.round->deadline - state.left_in_round)}},
                        {summary_of(state.round->round, state.left_in_round)}});
      }
      for (const auto& news : news_between(shown_, state)) output_.tell(news);
    }
    shown_ = state;
  }

  void announce(const Attempt& /*attempt*/, const Reply& verdict) override {
    const std::lock_guard guard(mutex_);
    if (!screen_) output_.report(verdict);
  }

  void interject(const std::string& notice) override {
    const std::lock_guard guard(mutex_);
    if (!screen_) return warn(notice);
    WatchState waiting = shown_;
    waiting.notice = notice;
    waiting.task = WatchState::Task::none;
    draw(waiting);
  }

  std::vector<Event> take_events() override {
    std::vector<Event> events;
    for (const char key : keyboard_->take_keys())
      events.emplace_back(
          [key](Watch& watch) { return is_terminal(stdin) ? watch.typed(key) : watch.pressed(key); });
    return events;
  }

 private:
  void draw(const WatchState& state) {
    const auto [columns, rows] = screen_->size();
    screen_->show(lay_out(state, frame_, columns, rows));
  }

  Output output_;
  std::mutex mutex_;
  std::optional<Screen> screen_;
  WakeUps* keyboard_ = nullptr;
  WatchFrame frame_;
  WatchState shown_;
};

// Goes to the round's workspace, or stays where it is. Returns what to say there.
std::string join_the_round(const StartOptions& options, const Output& output) {
  Lines lines;
  const auto work = [&] {
    const Started started = start_exercise(options);
    lines = Lines{"Open " + fs::absolute(started.root).string() + " in your editor."} +
            notes_on(started, *options.pair, output.kata) + complete_workspace(started.root, output.kata);
    fs::current_path(started.root);
  };
  const auto error = error_from(work, output.kata);
  return error ? "You have not joined: " + error->words : plain_text_of(lines);
}

}  // namespace

Exit test_once(const LoopOptions& options, const Output& output) {
  OpenWorkspace open(options);
  if (options.tcr) output.tell(tcr_notice, Tone::faint);
  Notes& notes = open.workspace().notes;
  if (const std::string caveat = open.caveat();
      !open.local().git().has_repository() || caveat != body_of_note(notes.read("notice"))) {
    output.tell(caveat, Tone::amber);
    if (open.local().git().has_repository() && !output.wants_json) notes.write("notice", as_a_note(caveat));
  }
  const Attempt attempt = open.attempt(open.options_for(options.only));
  output.report(reply_for(attempt, options.is_verbose));
  if (!attempt.run.proposals.empty())
    output.tell("If the new output is right, run " + output.kata("approve"), Tone::strong);
  output.tell(open.follow_up(attempt));
  if (attempt.run.is_green() || attempt.run.cause == Cause::failed)
    output.tell(open.measure_progress(attempt));
  output.tell(words_for(open.session().advice(), output.kata), Tone::faint);
  if (!output.wants_json) output.tell(summary_of(open.session().progress()));
  ignoring_errors([&] { open.project().prepare_for_edits(attempt.inputs, open.tester().on_save()); });
  return done_if(attempt.run.is_green() && !open.has_tcr_failed());
}

void declare_loop_options(CLI::App& parser, LoopOptions& options) {
  parser.add_flag("--tcr", options.tcr,
                  "Test, commit, revert: green commits, and red reverts all but the tests");
  declare_timeout(parser, options.timeout, "5; for a command, 120");
  parser.add_option("--only", options.only,
                    "Run only the tests whose names contain this; it is never a green");
  parser.add_flag("--verbose", options.is_verbose, "Show each test's name, and what it printed");
}

void declare_testing(Commands& commands) {
  auto [test_command, of_test] = commands.add(
      {"test", "Build and test once, and give a verdict", {"kata test", "kata test --only Spare --verbose"}},
      test_once);
  declare_loop_options(test_command, of_test);
  test_command.add_flag("--fresh", of_test.is_fresh, "First forget all that was built for this workspace");

  auto [approve_command, of_approve] = commands.add(
      {"approve", "Accept what an approval test has received", {"kata approve", "kata approve Report.Daily"}},
      run_approve);
  approve_command.add_option("TEST", of_approve, "Part of its file's name (default: every one)");

  // Not for people: files/adoption/dependencies.cmake calls it while CMake configures a project.
  auto [download_command, of_download] =
      commands.add({"download", "Fetch a dependency into the cache", {}}, run_download);
  download_command.add_option("NAME", of_download.name);
  download_command.add_option("DECLARATION", of_download.declaration);
  download_command.add_flag("--again", of_download.is_again);
  download_command.group("");
}

Exit keep_watching(const WatchOptions& options, const Output& output) {
  try {
    if (options.serves_an_editor) return serve_an_editor(options, output.kata);
    for (WatchOptions next = options;;) {
      TerminalDisplay display(output);
      const WatchEnd end = watch_one_workspace(next, output.kata, display);
      if (end.is_for_good) break;
      next.notice = end.joining ? join_the_round(*end.joining, output) : "";
    }
  } catch (const Cancelled&) {
    return Exit::done;  // Ctrl-C is the usual way to stop watching.
  }
  return Exit::done;
}

void declare_watch(Commands& commands) {
  auto [parser, options] = commands.add({"watch",
                                         "Give a verdict after every save",
                                         {"kata watch", "kata watch --turn 4m", "kata watch --tcr"}},
                                        keep_watching);
  declare_loop_options(parser, options.loop);
  parser.add_option("--turn", options.turn, "Count down each driver's turn, such as 4m or 90s")
      ->type_name("LENGTH");
  parser.add_flag("--lsp", options.serves_an_editor,
                  "Show it in an editor: speak the Language Server Protocol on standard input and output");
}

}  // namespace kata
