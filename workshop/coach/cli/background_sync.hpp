#pragma once

#include <atomic>
#include <future>
#include <mutex>

#include "adapters/git/git_notice_board.hpp"
#include "adapters/os/interruption.hpp"
#include "adapters/os/process.hpp"
#include "pairing/room_sync.hpp"
#include "rounds/rounds.hpp"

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
  BackgroundSync(const Workspace& workspace, Room& room, RoomSync::Role role);
  BackgroundSync(const BackgroundSync&) = delete;
  BackgroundSync& operator=(const BackgroundSync&) = delete;
  ~BackgroundSync();

  RoomNews take_news();
  void look_again();
  // Whether the facilitator has changed the exercise since the workspace was opened.
  bool was_corrected() const { return was_corrected_; }
  std::optional<HeardRound> round();

 private:
  void make_a_visit();
  void look_for_a_round();

  const Workspace& workspace_;
  std::string room_;
  std::atomic<bool> was_corrected_ = false;
  RoomSync sync_;
  const Clock& clock_;
  GitNoticeBoard board_;
  RoundFollower follower_{board_, clock_};
  Duration between_rounds_;
  std::optional<Stopwatch> since_round_;
  std::mutex mutex_;
  std::optional<HeardRound> round_;
  RoomNews news_;
  bool must_look_again_ = false;
  std::atomic<bool> is_ending_ = false;
  std::future<void> thread_;
};

}  // namespace kata
