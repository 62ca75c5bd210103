#pragma once

#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <optional>
#include <utility>

#include "model/files/snapshot.hpp"
#include "model/parallel.hpp"
#include "ports/project.hpp"
#include "ports/workspace.hpp"
#include "text/text.hpp"

namespace kata {

// Decides when unsaved text is worth building ahead. The first short pause is enough. After a build that more
// typing has made useless, it takes a longer one, so that typing does not keep the cores busy.
class Typing {
 public:
  static constexpr Duration short_pause{80};
  static constexpr Duration long_pause{400};
  static constexpr Duration between_early_builds{2000};

  void go_on(Snapshot unsaved, Time now) {
    std::erase_if(unsaved, [](const auto& file) { return !is_c_or_cpp_file(file.first); });
    unsaved_ = std::move(unsaved);
    last_key_ = now;
  }

  void end_with_a_save() { *this = {}; }

  bool is_waiting() const { return !unsaved_.empty(); }
  bool has_built() const { return last_build_.has_value(); }

  // True once for each pause.
  bool is_due(Time now) const {
    const bool has_just_built = last_build_ && last_key_ - *last_build_ < between_early_builds;
    return !unsaved_.empty() &&
           std::chrono::abs(now - last_key_) >= (has_just_built ? long_pause : short_pause);
  }

  // The code with what was typed. Only C and C++ is taken: other files may be scripts that a build would run.
  Snapshot take_over(Snapshot code, Time now) {
    last_build_ = now;
    for (auto& [path, file] : std::exchange(unsaved_, {})) code[path].text = std::move(file.text);
    return code;
  }

 private:
  Snapshot unsaved_;
  Time last_key_{};
  std::optional<Time> last_build_;
};

// Builds unsaved text on a thread of its own, whenever Typing says that it is worth it. Any thread may use
// it.
class BuildAhead {
 public:
  BuildAhead(const WorkingCopy& disk, const TestRunner& runner, const Clock& clock)
      : disk_(disk), runner_(runner), clock_(clock), thread_(meanwhile([this] { work(); })) {}

  ~BuildAhead() {
    const std::lock_guard guard(mutex_);
    is_ending_ = true;
    is_unwanted_ = true;
    news_.notify_all();
  }

  void notice_typing(const Snapshot& unsaved) {
    const std::lock_guard guard(mutex_);
    // A late message about text that has been saved since must not stop its build.
    if (!unsaved.empty()) is_unwanted_ = true;
    typing_.go_on(unsaved, clock_.now());
    news_.notify_all();
  }

  // Before a run. It waits for a build of the very files that were saved, and stops any other work.
  void make_way() {
    std::unique_lock guard(mutex_);
    typing_.end_with_a_save();
    if (!building_ || *building_ != disk_.inputs()) is_unwanted_ = true;
    news_.wait(guard, [this] { return !building_; });
  }

 private:
  static constexpr Duration nap{10};
  static constexpr Duration wait_for_a_save{1000};

  void work() {
    std::unique_lock guard(mutex_);
    while (!is_ending_) {
      if (typing_.is_waiting()) {
        news_.wait_for(guard, nap);
      } else {
        news_.wait(guard);
      }
      if (is_ending_ || !typing_.is_due(clock_.now())) continue;
      ignoring_errors([&] { building_ = typing_.take_over(disk_.inputs(), clock_.now()); });
      if (const auto& code = building_)
        do_unlocked(guard, [&](const Cancellation& cancelled) { runner_.build_ahead(*code, cancelled); });
      building_.reset();
      news_.notify_all();
      keep_spares_ready(guard);
    }
  }

  // A build uses up what the runner had got ready. If the save comes at once, the run must have the cores.
  void keep_spares_ready(std::unique_lock<std::mutex>& guard) {
    const auto is_needed_elsewhere = [this] {
      return is_ending_ || typing_.is_due(clock_.now()) || !typing_.has_built();
    };
    const Time built = clock_.now();
    do {
      if (news_.wait_for(guard, nap, is_needed_elsewhere)) return;
    } while (clock_.now() - built < wait_for_a_save);
    do_unlocked(guard, [&](const Cancellation& cancelled) { runner_.look_ahead(disk_.inputs(), cancelled); });
  }

  void do_unlocked(std::unique_lock<std::mutex>& guard, const std::function<void(const Cancellation&)>& job) {
    is_unwanted_ = false;
    guard.unlock();
    ignoring_errors([&] { job([this] { return is_unwanted_.load(); }); });
    guard.lock();
  }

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
