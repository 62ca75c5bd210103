#pragma once

#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include "loop/typing.hpp"
#include "ports/clock.hpp"
#include "ports/test_runner.hpp"
#include "ports/working_copy.hpp"

namespace kata {

// Builds unsaved text on a thread of its own, whenever Typing says that it is worth it. Any thread may use
// it.
class BuildAhead {
 public:
  BuildAhead(const WorkingCopy& disk, const TestRunner& runner, const Clock& clock);
  BuildAhead(const BuildAhead&) = delete;
  BuildAhead& operator=(const BuildAhead&) = delete;
  ~BuildAhead();

  void notice_typing(const Snapshot& unsaved);

  // Before a run. It waits for a build of the very files that were saved, and stops any other work.
  void make_way();

 private:
  void work();
  void keep_spares_ready(std::unique_lock<std::mutex>& guard);
  void do_unlocked(std::unique_lock<std::mutex>& guard, const std::function<void(const Cancellation&)>& job);

  const WorkingCopy& disk_;
  const TestRunner& runner_;
  const Clock& clock_;
  std::mutex mutex_;
  std::condition_variable news_;
  Typing typing_;
  std::optional<Snapshot> building_;
  std::atomic<bool> is_unwanted_ = false;
  bool is_ending_ = false;
  std::future<void> thread_;
};

}  // namespace kata
