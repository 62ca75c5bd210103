#pragma once

#include "adapters/os/wake_ups.hpp"
#include "loop/build_ahead.hpp"
#include "loop/watch.hpp"
#include "views/reply.hpp"
#include "views/watch_view.hpp"

namespace kata {

// Where a watch is shown, and from where it is steered. Any thread may use it.
class WatchDisplay {
 public:
  // What it may use between open() and close().
  struct Controls {
    WakeUps& wake_ups;
    BuildAhead& build_ahead;
    bool can_run_one_test = true;
  };

  virtual ~WatchDisplay() = default;

  virtual void open(WatchFrame frame, const Controls& controls) = 0;
  virtual void close() = 0;

  virtual void show(const WatchState& state) = 0;
  virtual void announce(const Attempt& attempt, const Reply& verdict) = 0;

  // Says something at once, while the watch itself is kept waiting.
  virtual void interject(const std::string& notice) = 0;

  // What the person has done since the last call.
  virtual std::vector<Watch::Happening> take_happenings() = 0;
};

}  // namespace kata
