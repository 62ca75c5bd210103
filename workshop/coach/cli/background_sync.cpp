#include "cli/background_sync.hpp"

#include <thread>
#include <utility>

#include "cli/carried.hpp"
#include "model/parallel.hpp"

namespace kata {
namespace {

constexpr std::chrono::seconds longest_goodbye{3};

}  // namespace

BackgroundSync::BackgroundSync(const Workspace& workspace, Room& room, RoomSync::Role role)
    : workspace_(workspace),
      room_(room.address()),
      sync_(workspace, room, chosen_beat(), std::random_device()(), role),
      clock_(workspace.clock),
      board_(room.address()),
      between_rounds_(chosen_beat()),
      thread_(meanwhile([this] {
        for (; !is_ending_; std::this_thread::sleep_for(Duration(50))) make_a_visit();
      })) {}

BackgroundSync::~BackgroundSync() {
  is_ending_ = true;
  thread_.wait();
  const bool was_interrupted = interrupted();
  forget_interruption();
  const Stopwatch leaving;
  sync_.say_goodbye([&] { return leaving.elapsed() > longest_goodbye; });
  if (was_interrupted) interrupt();
}

RoomNews BackgroundSync::take_news() {
  const std::lock_guard guard(mutex_);
  RoomNews news = news_;
  news_.journal_was_refused = false;
  return news;
}

void BackgroundSync::look_again() {
  const std::lock_guard guard(mutex_);
  must_look_again_ = true;
  news_.partner_has_passed = false;
}

void BackgroundSync::make_a_visit() {
  std::unique_lock guard(mutex_);
  if (std::exchange(must_look_again_, false)) sync_.look_again();
  guard.unlock();
  const RoomNews news = sync_.visit([this] { return is_ending_.load(); });
  if (!news.is_out_of_reach) look_for_a_round();
  guard.lock();
  news_ = {news.partner_has_passed && !must_look_again_, news.is_out_of_reach,
           news.journal_was_refused || news_.journal_was_refused, news.drivers, news.their_commit};
}

std::optional<HeardRound> BackgroundSync::round() {
  const std::lock_guard guard(mutex_);
  return round_;
}

void BackgroundSync::look_for_a_round() {
  if (since_round_ && since_round_->elapsed() < between_rounds_) return;
  since_round_.emplace();
  try {
    const auto heard = follower_.look([this] { return is_ending_.load(); });
    {
      const std::lock_guard guard(mutex_);
      round_ = heard;
    }
    if (heard && take_corrections(workspace_, room_, heard->round)) was_corrected_ = true;
  } catch (const std::exception&) {
    return;  // The clock runs on, and the next visit will say that the room is out of reach.
  }
}

}  // namespace kata
