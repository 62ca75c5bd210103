#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "adapters/os/files.hpp"
#include "model/error.hpp"
#include "ports/workspace.hpp"
#include "text/text.hpp"

namespace kata {

// From here on, Ctrl-C and its kin only set a flag, so that children are stopped and the terminal restored.
void catch_interruptions();
void interrupt();
bool interrupted();
// For the last things to do before quitting, which a second Ctrl-C should stop in turn.
void forget_interruption();
// Sleeps. False when an interruption cut that short.
bool pause_for(std::chrono::milliseconds duration);

class SystemClock : public Clock {
 public:
  Time now() const override {
    return std::chrono::time_point_cast<Duration>(std::chrono::system_clock::now());
  }
};

class Stopwatch {
 public:
  Duration elapsed() const {
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start_);
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// Tells the user something while they wait.
using OnWait = std::function<void(const std::string&)>;

// A cancellation that also says every five seconds for how long a job has been running.
Cancellation telling_how_long(const std::string& job, const OnWait& on_wait, const Cancellation& cancelled);

// Held by one thread of one process at a time. The system lets go even after kill -9.
class FileLock {
 public:
  // Throws Refusal, naming the holder, once its patience is used up, and Cancelled on Ctrl-C.
  explicit FileLock(const fs::path& path, Duration patience = std::chrono::minutes(5),
                    const OnWait& on_wait = {});
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  // What this process is called by those who wait for it: "kata pass".
  static void introduce(const std::string& name);

 private:
  void wait_for(const fs::path& path, Duration patience, OnWait on_wait) const;

  int descriptor_;
};

}  // namespace kata
