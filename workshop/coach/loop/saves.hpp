#pragma once

#include <optional>
#include <string>

#include "system/wake_ups.hpp"
#include "system/workspace.hpp"

namespace kata {

// Notices saves by comparing contents, so no way of saving is missed and no mere touch causes a run.
class Saves {
 public:
  explicit Saves(const Workspace& workspace) : workspace_(workspace) {}

  // Waits a quarter of a second at most. Returns the code if it differs from what was last returned.
  std::optional<Snapshot> next();
  // May be called from any thread, while next() is not running.
  bool is_waiting() const { return workspace_.code() != seen_; }
  // Makes next() return the code even if it is unchanged.
  void forget() { seen_.reset(); }
  std::string take_keys() { return wake_ups_.take_keys(); }

 private:
  bool looks_half_saved(const Snapshot& code) const;
  void watch_folders_of(const Snapshot& code);

  const Workspace& workspace_;
  WakeUps wake_ups_;
  std::optional<Snapshot> seen_;
};

}  // namespace kata
