#pragma once

#include "ports/workspace.hpp"

namespace kata {

class FakeClock : public Clock {
 public:
  Time now() const override { return now_; }
  void advance(Duration by) { now_ += by; }

 private:
  Time now_{std::chrono::hours(480'000)};
};

}  // namespace kata
