#pragma once

#include <memory>

#include "cli/invocation.hpp"
#include "loop/watch_view.hpp"
#include "model/run.hpp"

namespace kata {

class WatchDisplay {
 public:
  virtual ~WatchDisplay() = default;

  // Called as soon as there is a verdict, with a view that already holds it.
  virtual void announce(const Run& run, const WatchView& view) = 0;
  // Called several times a second, whether or not anything has changed.
  virtual void refresh(const WatchView& view) = 0;
};

// One screen on a terminal; otherwise, and for JSON, a transcript of what changes.
std::unique_ptr<WatchDisplay> display_for(const Invocation& invocation);

}  // namespace kata
