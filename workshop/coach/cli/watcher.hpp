#pragma once

#include <atomic>
#include <future>

#include "adapters/os/terminal.hpp"
#include "cli/open_workspace.hpp"
#include "cli/starting.hpp"
#include "loop/build_ahead.hpp"
#include "loop/watch.hpp"
#include "model/error.hpp"
#include "model/parallel.hpp"
#include "pairing/pairing.hpp"
#include "views/views.hpp"

namespace kata {

// Where a watch is shown, and from where it is steered. Any thread may use it.
class WatchDisplay {
 public:
  // What it may use between open() and close().
  struct Controls {
    WakeUps& wake_ups;
    BuildAhead& build_ahead;
    bool can_run_one_test = true;
    // For the commands that must do as this watch would.
    Duration timeout{};
    std::optional<StartOptions> joining{};  // If it has a room.
  };

  virtual ~WatchDisplay() = default;

  virtual void open(WatchFrame frame, const Controls& controls) = 0;
  virtual void close() = 0;

  virtual void show(const WatchState& state) = 0;
  virtual void announce(const Attempt& attempt, const Reply& verdict) = 0;

  // Says something at once, while the watch itself is kept waiting.
  virtual void interject(const std::string& notice) = 0;

  virtual bool wants_another_workspace() { return false; }
  // What the person has done since the last call. Each tells the watch of one thing.
  using Event = std::function<Watch::Action(Watch&)>;
  virtual std::vector<Event> take_events() = 0;
};

struct WatchEnd {
  bool is_for_good = false;               // After q or Ctrl-C. Otherwise the workspace must be opened again.
  std::optional<StartOptions> joining{};  // After j.
};

// Watches the workspace around the current folder until q, j or Ctrl-C, which may also be thrown as
// Cancelled; or until kata.toml or the exercise changes.
WatchEnd watch_one_workspace(const WatchOptions& options, const Spelling& kata, WatchDisplay& display);

Exit serve_an_editor(const WatchOptions& options, const Spelling& kata);

}  // namespace kata
