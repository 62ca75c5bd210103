#include "cli/background_courier.hpp"

#include <thread>
#include <utility>

#include "adapters/os/interruption.hpp"
#include "adapters/os/system_clock.hpp"
#include "cli/pace.hpp"
#include "model/parallel.hpp"

namespace kata {
namespace {

constexpr std::chrono::seconds longest_goodbye{3};

}  // namespace

BackgroundCourier::BackgroundCourier(const Workspace& workspace, Room& room)
    : courier_(workspace, room, chosen_beat(), std::random_device()()), thread_(meanwhile([this] {
        for (; !is_ending_; std::this_thread::sleep_for(Duration(50))) make_a_visit();
      })) {}

BackgroundCourier::~BackgroundCourier() {
  is_ending_ = true;
  thread_.wait();
  forget_interruption();
  const Stopwatch leaving;
  courier_.say_goodbye([&] { return leaving.elapsed() > longest_goodbye; });
}

RoomNews BackgroundCourier::take_news() {
  const std::lock_guard guard(mutex_);
  return {news_.partner_has_passed, news_.is_out_of_reach, std::exchange(news_.journal_was_refused, false)};
}

void BackgroundCourier::look_again() {
  const std::lock_guard guard(mutex_);
  must_look_again_ = true;
  news_.partner_has_passed = false;
}

void BackgroundCourier::make_a_visit() {
  std::unique_lock guard(mutex_);
  if (std::exchange(must_look_again_, false)) courier_.look_again();
  guard.unlock();
  const RoomNews news = courier_.visit([this] { return is_ending_.load(); });
  guard.lock();
  news_ = {news.partner_has_passed && !must_look_again_, news.is_out_of_reach,
           news.journal_was_refused || news_.journal_was_refused};
}

}  // namespace kata
