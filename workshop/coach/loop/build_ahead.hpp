#pragma once

#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <optional>

#include "model/files/snapshot.hpp"
#include "model/time.hpp"
#include "ports/project.hpp"
#include "ports/workspace.hpp"

namespace kata {

// Decides when unsaved text is worth building ahead. The first short pause is enough. After a build that more
// typing has made useless, it takes a longer one, so that typing does not keep the cores busy.
class Typing {
 public:
  static constexpr Duration short_pause{80};
  static constexpr Duration long_pause{400};
  static constexpr Duration between_early_builds{2000};

  void go_on(Snapshot unsaved, Time now);
  void end_with_a_save() { *this = {}; }

  bool is_waiting() const { return !unsaved_.empty(); }
  bool has_built() const { return last_build_.has_value(); }

  // True once for each pause.
  bool is_due(Time now) const;

  // The code with what was typed. Only C and C++ is taken: other files may be scripts that a build would run.
  Snapshot take_over(Snapshot code, Time now);

 private:
  Snapshot unsaved_;
  Time last_key_{};
  std::optional<Time> last_build_;
};

// Builds unsaved text on a thread of its own, whenever Typing says that it is worth it. Any thread may use
// it.
class BuildAhead {
 public:
  BuildAhead(const WorkingCopy& disk, const TestRunner& runner, const Clock& clock);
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
