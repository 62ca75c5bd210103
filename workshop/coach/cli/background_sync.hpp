#pragma once

#include <atomic>
#include <mutex>

#include "adapters/git/git_ports.hpp"
#include "adapters/os/waiting.hpp"
#include "cli/starting.hpp"
#include "model/parallel.hpp"
#include "pairing/pairing.hpp"
#include "pairing/room_sync.hpp"

namespace kata {

// KATA_PACE: the one setting that slows all that the coach does with a room unasked.
inline Duration chosen_beat() {
  const std::string pace = environment("KATA_PACE");
  if (pace.empty()) return RoomSync::usual_beat;
  const int seconds = whole_number(pace).value_or(0);
  if (seconds < 1 || seconds > 120)
    throw Error("KATA_PACE is the seconds between pushes, from 1 to 120: run export KATA_PACE=30");
  return std::chrono::seconds(seconds);
}

// Runs a RoomSync, and follows the room's round, on a thread of its own, so that no verdict waits for the
// network. It says goodbye when destroyed.
class BackgroundSync {
 public:
  struct News {
    RoomNews room{};
    std::optional<HeardRound> round{};
    bool has_yet_to_join = false;
    bool was_corrected = false;  // The facilitator has changed the exercise since the workspace was opened.
  };

  BackgroundSync(const Workspace& workspace, Room& room, const std::atomic<bool>& is_the_only_watch)
      : workspace_(workspace), room_(room), is_the_only_watch_(is_the_only_watch) {}

  ~BackgroundSync() {
    is_ending_ = true;
    thread_.wait();
    const bool was_interrupted = interrupted();
    forget_interruption();
    sync_.say_goodbye([leaving = Stopwatch()] { return leaving.elapsed() > std::chrono::seconds(3); });
    if (was_interrupted) interrupt();
  }

  News take_news() {
    const std::lock_guard guard(mutex_);
    News news = news_;
    news_.room.journal_was_refused = false;
    return news;
  }

  void look_again() {
    const std::lock_guard guard(mutex_);
    must_look_again_ = true;
    news_.room.partner_has_passed = false;
  }

 private:
  void make_a_visit() {
    const bool looks_again = must_look_again_.exchange(false);
    if (looks_again) sync_.look_again();
    sync_.only_listen(!is_the_only_watch_);
    heard_.room = sync_.visit([this] { return is_ending_.load(); });
    const bool is_time_for_the_round =
        !heard_.room.is_out_of_reach && (!since_round_ || since_round_->elapsed() >= beat_);
    // After an error the clock runs on, and the next visit will say that the room is out of reach.
    if (is_time_for_the_round) ignoring_errors([this] { look_for_a_round(); });
    if (heard_.round && (is_time_for_the_round || looks_again)) {
      ignoring_errors([this] {
        heard_.has_yet_to_join = has_yet_to_join(workspace_, heard_.round->round);
        follow_the_round(workspace_, heard_.round->round);
      });
    }

    const std::lock_guard guard(mutex_);
    heard_.room.journal_was_refused = heard_.room.journal_was_refused || news_.room.journal_was_refused;
    heard_.room.partner_has_passed = heard_.room.partner_has_passed && !must_look_again_;
    news_ = heard_;
  }

  void look_for_a_round() {
    since_round_.emplace();
    heard_.round = follower_.look([this] { return is_ending_.load(); });
    if (heard_.round && take_corrections(workspace_, room_.address(), heard_.round->round))
      heard_.was_corrected = true;
  }

  const Workspace& workspace_;
  Room& room_;
  const std::atomic<bool>& is_the_only_watch_;
  Duration beat_ = chosen_beat();
  RoomSync sync_{workspace_, room_, beat_, std::random_device()()};
  std::unique_ptr<NoticeBoard> board_ = git_notice_board(room_.address());
  RoundFollower follower_{*board_, workspace_.clock};
  std::optional<Stopwatch> since_round_;
  News heard_;  // The thread's own.
  std::mutex mutex_;
  News news_;
  std::atomic<bool> must_look_again_ = false;
  std::atomic<bool> is_ending_ = false;
  std::future<void> thread_ = meanwhile([this] {
    for (; !is_ending_; std::this_thread::sleep_for(Duration(50))) make_a_visit();
  });
};

}  // namespace kata
