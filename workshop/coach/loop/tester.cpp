#include "loop/tester.hpp"

#include <algorithm>
#include <utility>

#include "model/code.hpp"
#include "model/layout.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

constexpr Duration between_looks{25};
constexpr Duration longest_save{50};
constexpr std::chrono::seconds coarsest_file_time{2};

// A command is left alone for this long, so that one which writes a source file can finish.
constexpr std::chrono::seconds patience_with_a_command{3};

Paths sources_changed(const Snapshot& before, const Snapshot& after) {
  Paths changed = changed_paths(before, after);
  std::erase_if(changed, [](const auto& path) { return !is_source_file(path); });
  return changed;
}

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
  Snapshot when_built = attempt.inputs;
  auto run = runner_.works_in_place() ? run_in_place(attempt.inputs, std::move(options))
                                      : run_on_a_copy(attempt.inputs, std::move(options), when_built);
  if (!run) return std::nullopt;
  attempt.run = std::move(*run);
  attempt.files = disk_.files();
  const Snapshot when_tested = disk_.inputs();
  const Paths written = changed_paths(when_built, when_tested);
  if (code_differs(attempt.inputs, when_tested) ||
      needs_a_second_run(changed_paths(attempt.inputs, when_built), written))
    return std::nullopt;
  attempt.inputs = tried_ = with_folders_of(when_tested, written, attempt.inputs);
  attempt.run.took = std::max(clock_.now() - attempt.began, Duration(0));
  if (attempt.run.verdict() == Verdict::red) attempt.run.proposals = proposals_of(attempt);
  return attempt;
}

std::optional<Run> Tester::run_on_a_copy(const Snapshot& inputs, RunOptions options, Snapshot& when_built) {
  options.cancelled = when_changed(inputs, /*code_only=*/true);
  try {
    const auto program = runner_.build(inputs, options.cancelled);
    when_built = disk_.inputs();
    return program->run(options);
  } catch (const Cancelled&) {
    if (code_differs(inputs, disk_.inputs())) return std::nullopt;
    throw;
  }
}

// What a command makes is told from what a person saves by its name. A source file is never taken for a
// product, since the verdict would then be about older code.
std::optional<Run> Tester::run_in_place(const Snapshot& inputs, RunOptions options) {
  options.cancelled = [&, began = clock_.now(), has_changed = when_changed(inputs, /*code_only=*/false)] {
    return clock_.now() - began > patience_with_a_command && has_changed() &&
           !sources_changed(inputs, disk_.inputs()).empty();
  };
  std::optional<Run> run;
  try {
    run = runner_.run(inputs, options);
  } catch (const Cancelled&) {
    if (sources_changed(inputs, disk_.inputs()).empty()) throw;
  }
  Paths products = paths_of(without(disk_.inputs(), paths_of(inputs)));
  std::erase_if(products, [](const auto& path) { return is_source_file(path) || is_approval_file(path); });
  disk_.leave_out(products);

  tried_ = disk_.inputs();
  auto rewrites = std::exchange(rewrites_in_a_row_, {});
  for (const auto& path : sources_changed(inputs, tried_)) rewrites_in_a_row_[path] = rewrites[path] + 1;
  for (const auto& [path, times] : rewrites_in_a_row_) {
    if (times >= 4)
      throw Error(path +
                  " changed during each of four runs: if the command writes it, add it to .gitignore; if "
                  "not, save again");
  }
  return rewrites_in_a_row_.empty() ? run : std::nullopt;
}

std::vector<Proposal> Tester::proposals_of(const Attempt& attempt) const {
  std::vector<Proposal> proposals;
  for (const Received& received : disk_.received()) {
    const std::string path = received.approved_path();
    const bool is_of_this_run = received.written > attempt.began - coarsest_file_time;
    const bool is_new = !attempt.inputs.contains(path);
    if (is_of_this_run && (is_new || attempt.inputs.at(path).text != received.text))
      proposals.push_back(
          {path, difference_between(is_new ? "" : attempt.inputs.at(path).text, received.text)});
  }
  return proposals;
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
