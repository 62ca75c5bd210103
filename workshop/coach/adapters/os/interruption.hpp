#pragma once

#include <chrono>

#include "ports/laptop.hpp"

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

}  // namespace kata
