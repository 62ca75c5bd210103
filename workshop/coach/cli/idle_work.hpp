#pragma once

#include <atomic>
#include <future>

#include "model/error.hpp"
#include "model/parallel.hpp"

namespace kata {

// Work for the time between saves. It has a thread of its own, so that keys are still heard.
class IdleWork {
 public:
  IdleWork() = default;
  IdleWork(const IdleWork&) = delete;
  IdleWork& operator=(const IdleWork&) = delete;
  ~IdleWork() { stop(); }

  void begin(const std::function<void(const Cancellation&)>& work) {
    stop();
    is_unwanted_ = false;
    thread_ = meanwhile([this, work] { work([this] { return is_unwanted_.load(); }); });
  }

  void stop() {
    is_unwanted_ = true;
    if (thread_.valid()) thread_.wait();
  }

 private:
  std::atomic<bool> is_unwanted_ = false;
  std::future<void> thread_;
};

}  // namespace kata
