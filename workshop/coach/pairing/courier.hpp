#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "pairing/remote.hpp"

namespace kata {

// Visits the remote every few seconds, on a thread of its own: delivers the journal, and looks for a pass.
class Courier {
 public:
  Courier(Workspace workspace, Remote remote);
  Courier(const Courier&) = delete;
  Courier& operator=(const Courier&) = delete;
  ~Courier();

  bool partner_has_passed() const { return partner_has_passed_; }
  bool is_cut_off() const { return is_cut_off_; }
  // After a pass or a take, what was known no longer holds.
  void look_again();

 private:
  void make_rounds();
  void deliver_journal(const Cancellation& cancelled);

  Workspace workspace_;
  Remote remote_;
  std::string delivered_;
  std::atomic<bool> partner_has_passed_ = false;
  std::atomic<bool> is_cut_off_ = false;
  std::atomic<bool> is_stopping_ = false;
  std::atomic<bool> is_outdated_ = false;
  std::mutex mutex_;
  std::condition_variable called_;
  std::thread thread_;
};

}  // namespace kata
