#pragma once

#include <atomic>
#include <future>
#include <mutex>

#include "pairing/courier.hpp"

namespace kata {

// Runs a courier on a thread of its own, so that no verdict waits for the network. It says goodbye when
// destroyed.
class BackgroundCourier {
 public:
  BackgroundCourier(const Workspace& workspace, Room& room);
  BackgroundCourier(const BackgroundCourier&) = delete;
  BackgroundCourier& operator=(const BackgroundCourier&) = delete;
  ~BackgroundCourier();

  RoomNews take_news();
  void look_again();

 private:
  void make_a_visit();

  Courier courier_;
  std::mutex mutex_;
  RoomNews news_;
  bool must_look_again_ = false;
  std::atomic<bool> is_ending_ = false;
  std::future<void> thread_;
};

}  // namespace kata
