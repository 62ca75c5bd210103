#pragma once

#include <mutex>

#include "adapters/os/terminal.hpp"
#include "cli/output.hpp"
#include "views/watch_view.hpp"

namespace kata {

// Shows a watch as one screen or, where there is no terminal, as a transcript. Any thread may use it.
class WatchDisplay {
 public:
  explicit WatchDisplay(Output output) : output_(std::move(output)) {}

  // Until then, the terminal scrolls as usual.
  void open(WatchFrame frame);
  void show(const WatchState& state);
  void announce(const Reply& verdict);
  // Says something at once, while the watch itself is kept waiting.
  void interject(const std::string& notice);

 private:
  void draw(const WatchState& state);

  Output output_;
  std::mutex mutex_;
  std::optional<Screen> screen_;
  WatchFrame frame_;
  WatchState shown_;
};

}  // namespace kata
