#include "loop/tester.hpp"

#include <algorithm>
#include <utility>

#include "model/code.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

constexpr Duration between_looks{25};
constexpr Duration longest_save{50};

bool code_differs(const Snapshot& before, const Snapshot& after) {
  return cpp_files_of(before) != cpp_files_of(after);
}

// Editors empty a file, or move it away, just before they write it.
bool looks_half_saved(const Snapshot& before, const Snapshot& after) {
  const Paths changed = changed_paths(before, after);
  return std::any_of(changed.begin(), changed.end(), [&](const auto& path) {
    return before.contains(path) && (!after.contains(path) || after.at(path).text.empty());
  });
}

}  // namespace

std::optional<Attempt> Tester::attempt(RunOptions options) {
  Attempt attempt{.inputs = tried_ = disk_.inputs(), .began = clock_.now()};
  last_look_ = attempt.began;
  options.cancelled = when_changed(attempt.inputs, /*code_only=*/true);
  Snapshot when_built;
  try {
    const auto program = runner_.build(attempt.inputs, options.cancelled);
    when_built = disk_.inputs();
    attempt.run = program->run(options);
  } catch (const Cancelled&) {
    if (code_differs(attempt.inputs, disk_.inputs())) return std::nullopt;
    throw;
  }
  attempt.files = disk_.files();
  const Snapshot when_tested = disk_.inputs();
  const Paths written = changed_paths(when_built, when_tested);
  if (code_differs(attempt.inputs, when_tested) ||
      needs_a_second_run(changed_paths(attempt.inputs, when_built), written))
    return std::nullopt;
  attempt.inputs = tried_ = with_folders_of(when_tested, written, attempt.inputs);
  attempt.run.took = std::max(clock_.now() - attempt.began, Duration(0));
  return attempt;
}

// A file that changes while the tests run was saved by a person or written by the tests. A second run is
// right in the first case, and shows the second.
bool Tester::needs_a_second_run(const Paths& changed_while_building, const Paths& changed_while_testing) {
  if (std::exchange(is_second_run_, false)) {
    written_by_tests_ = changed_while_testing;
    return false;
  }
  const auto is_known_output = [&](const auto& path) { return includes(written_by_tests_, path); };
  is_second_run_ = !changed_while_building.empty() ||
                   !std::all_of(changed_while_testing.begin(), changed_while_testing.end(), is_known_output);
  return is_second_run_;
}

bool Tester::has_news() {
  const Snapshot inputs = disk_.inputs();
  if (!looks_half_saved(tried_, inputs)) {
    half_saved_since_.reset();
    return inputs != tried_;
  }
  half_saved_since_ = std::min(half_saved_since_.value_or(clock_.now()), clock_.now());
  return clock_.now() - *half_saved_since_ >= longest_save;
}

Cancellation Tester::when_changed(const Snapshot& inputs, bool code_only) const {
  return [this, inputs, code_only] {
    const Time now = clock_.now();
    if (std::chrono::abs(now - last_look_.load()) < between_looks) return false;
    last_look_ = now;
    return code_only ? code_differs(inputs, disk_.inputs()) : inputs != disk_.inputs();
  };
}

}  // namespace kata
