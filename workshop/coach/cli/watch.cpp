#include <future>
#include <utility>

#include "cli/subcommands.hpp"
#include "cli/watch_display.hpp"
#include "cli/wiring.hpp"
#include "guide/hints.hpp"
#include "loop/saves.hpp"
#include "loop/test_commit_revert.hpp"
#include "loop/verdict_view.hpp"
#include "model/error.hpp"
#include "pairing/courier.hpp"
#include "pairing/hand_over.hpp"
#include "pairing/turn_timer.hpp"
#include "pairing/undo.hpp"
#include "system/cache.hpp"
#include "system/interruption.hpp"
#include "system/parallel.hpp"
#include "system/terminal.hpp"

namespace kata {
namespace {

class Watcher {
 public:
  Watcher(const Workspace& workspace, const Invocation& invocation, const std::string& notice)
      : workspace_(workspace),
        turn_(invocation.has("--turn") ? std::optional(turn_length_in(invocation.text("--turn")))
                                       : std::nullopt),
        session_(session_in(workspace, invocation)),
        display_(display_for(invocation)) {
    const std::string folder = proximate(workspace.root(), environment("PWD"));
    view_.title =
        workspace.exercise() + " · " + workspace.pair() + (folder == "." ? "" : " · in " + folder + "/");
    view_.notice = session_.options().tcr ? tcr_notice : notice;
    if (!workspace.has_repository()) return;
    if (const auto remote = Remote::of(workspace, workspace.git().settings()))
      courier_.emplace(workspace, *remote);
  }

  void run() {
    while (!interrupted()) {
      refresh();
      if (auto code = saves_.next()) judge_save(std::move(*code));
      for (const char key : saves_.take_keys()) on_key(key);
      if (errand_.valid() && errand_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        finish_errand();
    }
  }

 private:
  void judge_save(Snapshot code) {
    const Attempt attempt = session_.test(std::move(code));
    // A notice outlives the run that its own cause set off, and goes at the one after.
    if (!std::exchange(keeps_notice_, false)) view_.notice.clear();
    edits_before_taking_ = !view_.recent.empty() && courier_ && courier_->partner_has_passed();
    view_.headline = headline_of(attempt.run);
    view_.details = details_of(attempt.run, attempt.code);
    display_->announce(attempt.run, view_);

    if (const std::string news = session_.record(attempt); !news.empty()) notify(news);
    view_.step = summary_of(session_.progress());
    if (!session_.history().empty()) view_.recent = session_.history().back().standing.recent;
    refresh();
    session_.measure_progress(attempt, [this] { return saves_.is_waiting(); });
    view_.step = summary_of(session_.progress());
    view_.advice = session_.advice();
  }

  void on_key(char key) {
    if (key == 'q') interrupt();
    if (key == 'r') saves_.forget();
    if (key == 'h') view_.notice = hint();
    if (key == 'u') begin_errand("Undoing…", [this] { return text_of(undo(workspace_, std::nullopt)); });
    if (key == 'p') begin_errand("Passing…", [this] { return pass(workspace_).text; });
    if (key == 't') begin_errand("Taking…", [this] { return take(workspace_).text; });
  }

  std::string hint() const {
    if (!session_.exercise()) return "There are no hints without the exercise: is its folder in KATA_PATH?";
    return text_of(next_hint(*session_.exercise(), session_.progress(), workspace_.root()));
  }

  // Errands may wait for the network, so they have a thread of their own and verdicts keep coming.
  void begin_errand(const std::string& notice, const std::function<std::string()>& work) {
    if (errand_.valid()) return;
    view_.notice = notice;
    errand_ = meanwhile(work);
  }

  void finish_errand() {
    try {
      notify(errand_.get());
    } catch (const Error& error) {
      notify(error.what());
    }
    if (courier_) courier_->look_again();
    edits_before_taking_ = false;
  }

  void notify(const std::string& notice) {
    view_.notice = notice;
    keeps_notice_ = saves_.is_waiting();
  }

  std::string alert() const {
    if (!courier_ || errand_.valid()) return "";
    if (courier_->partner_has_passed()) {
      return edits_before_taking_ ? "Careful: your partner passed, and you are editing without it. Press t "
                                    "to take: both versions are kept."
                                  : "Your partner has passed: press t to take.";
    }
    return courier_->is_cut_off() ? "The remote is out of reach. Carry on: your work is kept here." : "";
  }

  void refresh() {
    const bool was_time_to_swap = view_.is_time_to_swap();
    if (turn_) view_.time_left = time_left_in_turn(workspace_, *turn_);
    if (view_.is_time_to_swap() && !was_time_to_swap) print_text(stderr, "\a");
    if (!view_.advice.empty() || session_.is_red()) view_.advice = session_.advice();
    view_.alert = alert();
    display_->refresh(view_);
  }

  const Workspace& workspace_;
  std::optional<std::chrono::seconds> turn_;
  Session session_;
  Saves saves_{workspace_};
  std::unique_ptr<WatchDisplay> display_;
  std::optional<Courier> courier_;
  WatchView view_;
  bool keeps_notice_ = true;
  bool edits_before_taking_ = false;
  std::future<std::string> errand_;
};

int run_watch(const Invocation& invocation) {
  watch(invocation, "");
  return done;
}

}  // namespace

void watch(const Invocation& invocation, const std::string& notice) {
  const Workspace workspace = Workspace::around_here();
  try {
    Watcher(workspace, invocation, notice).run();
  } catch (const Cancelled&) {
    // Ctrl-C is the usual way to stop watching.
  }
  prune_cache();
}

Subcommand watch_command() {
  auto parameters = loop_parameters();
  parameters.push_back({"--turn", "Count down each driver's turn, such as 4m or 90s", "LENGTH"});
  return {"watch",
          "Give a verdict after every save",
          parameters,
          {"kata watch", "kata watch --turn 4m", "kata watch --tcr"},
          run_watch};
}

}  // namespace kata
