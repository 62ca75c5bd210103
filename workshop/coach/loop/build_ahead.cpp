#include "loop/build_ahead.hpp"

#include <utility>

#include "model/parallel.hpp"

namespace kata {
namespace {

constexpr Duration nap{10};
constexpr Duration wait_for_a_save{1000};

}  // namespace

void Typing::go_on(Snapshot unsaved, Time now) {
  std::erase_if(unsaved, [](const auto& file) { return !is_c_or_cpp_file(file.first); });
  unsaved_ = std::move(unsaved);
  last_key_ = now;
}

bool Typing::is_due(Time now) const {
  const bool has_just_built = last_build_ && last_key_ - *last_build_ < between_early_builds;
  return !unsaved_.empty() &&
         std::chrono::abs(now - last_key_) >= (has_just_built ? long_pause : short_pause);
}

Snapshot Typing::take_over(Snapshot code, Time now) {
  last_build_ = now;
  for (auto& [path, file] : std::exchange(unsaved_, {})) code[path].text = std::move(file.text);
  return code;
}

BuildAhead::BuildAhead(const WorkingCopy& disk, const TestRunner& runner, const Clock& clock)
    : disk_(disk), runner_(runner), clock_(clock), thread_(meanwhile([this] { work(); })) {}

BuildAhead::~BuildAhead() {
  const std::lock_guard guard(mutex_);
  is_ending_ = true;
  is_unwanted_ = true;
  news_.notify_all();
}

void BuildAhead::notice_typing(const Snapshot& unsaved) {
  const std::lock_guard guard(mutex_);
  // A late message about text that has been saved since must not stop its build.
  if (!unsaved.empty()) is_unwanted_ = true;
  typing_.go_on(unsaved, clock_.now());
  news_.notify_all();
}

void BuildAhead::make_way() {
  std::unique_lock guard(mutex_);
  typing_.end_with_a_save();
  if (!building_ || *building_ != disk_.inputs()) is_unwanted_ = true;
  news_.wait(guard, [this] { return !building_; });
}

void BuildAhead::work() {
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
void BuildAhead::keep_spares_ready(std::unique_lock<std::mutex>& guard) {
  const auto is_needed_elsewhere = [this] {
    return is_ending_ || typing_.is_due(clock_.now()) || !typing_.has_built();
  };
  const Time built = clock_.now();
  do {
    if (news_.wait_for(guard, nap, is_needed_elsewhere)) return;
  } while (clock_.now() - built < wait_for_a_save);
  do_unlocked(guard, [&](const Cancellation& cancelled) { runner_.look_ahead(disk_.inputs(), cancelled); });
}

void BuildAhead::do_unlocked(std::unique_lock<std::mutex>& guard,
                             const std::function<void(const Cancellation&)>& job) {
  is_unwanted_ = false;
  guard.unlock();
  ignoring_errors([&] { job([this] { return is_unwanted_.load(); }); });
  guard.lock();
}

}  // namespace kata
