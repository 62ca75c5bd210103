#include "loop/session.hpp"

#include <algorithm>
#include <utility>

#include "model/files/layout.hpp"
#include "model/verdict/verdict.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr Duration between_looks{25};
constexpr Duration longest_save{50};
constexpr int most_tries = 20;
// First results make the tests run twice, which delays the verdict by that much.
constexpr Duration longest_testing_to_repeat{300};

std::vector<Received> written_since(const std::vector<Received>& before, std::vector<Received> now) {
  std::erase_if(now, [&](const Received& each) {
    return std::ranges::any_of(
        before, [&](const Received& old) { return old.path == each.path && old.stamp == each.stamp; });
  });
  return now;
}

// Editors empty a file, or move it away, just before they write it.
bool looks_half_saved(const Snapshot& before, const Snapshot& after) {
  const Paths changed = changed_paths(before, after);
  return std::ranges::any_of(changed, [&](const auto& path) {
    return before.contains(path) && (!after.contains(path) || after.at(path).text.empty());
  });
}

}  // namespace

std::optional<Attempt> Tester::attempt(RunOptions options) {
  const Snapshot before = tried_;
  auto attempt = try_once(std::move(options));
  tries_without_a_verdict_ = attempt ? 0 : tries_without_a_verdict_ + 1;
  has_given_up_ = tries_without_a_verdict_ == most_tries;
  if (attempt) last_testing_ = attempt->run.testing_took;
  if (!has_given_up_) return attempt;

  tries_without_a_verdict_ = 0;
  const Paths changed = changed_paths(before, disk_.inputs());
  throw Error(
      (changed.empty() ? "a file outside the workspace" : changed.front()) +
      " changed during every run, so there is no verdict: stop what writes it, or add it to .gitignore");
}

std::optional<Attempt> Tester::first_results(RunOptions options) const {
  if (last_testing_ > longest_testing_to_repeat) return std::nullopt;
  Attempt attempt{.inputs = disk_.inputs(), .began = clock_.now()};
  options.cancelled = now_and_then([&] { return disk_.inputs() != attempt.inputs; });
  ignoring_errors([&] { attempt.run = runner_.first_results(attempt.inputs, options).value_or(Run{}); });
  if (attempt.run.cause == Cause::untested) return std::nullopt;
  attempt.run = explained(std::move(attempt.run), attempt.inputs);
  attempt.run.took = clock_.now() - attempt.began;
  return attempt;
}

std::optional<Attempt> Tester::try_once(RunOptions options) {
  Attempt attempt{.inputs = disk_.inputs(), .began = clock_.now()};
  last_look_ = attempt.began;
  changing_files_.were_saved(changed_paths(std::exchange(tried_, attempt.inputs), attempt.inputs));

  const auto left_over = disk_.received();
  auto files = disk_.files_soon();
  auto run = build_and_run(attempt.inputs, std::move(options));
  if (!run) return std::nullopt;
  attempt.run = explained(std::move(*run), attempt.inputs);
  attempt.files = files.get();
  tried_ = disk_.inputs();
  if (changing_files_.need_another_run(attempt.inputs, tried_) || runner_.has_other_inputs_changed())
    return std::nullopt;

  attempt.run.kept_changing = changed_paths(attempt.inputs, tried_);
  for (const auto& path : attempt.run.kept_changing) {
    if (is_source_file(path))
      throw Error(
          path +
          " changed during every run: if the tests write it, add it to .gitignore; if not, save again");
    if (attempt.files.erase(path) > 0 && attempt.inputs.contains(path) &&
        attempt.inputs.at(path).has_content())
      attempt.files[path] = attempt.inputs.at(path);
  }
  attempt.received = written_since(left_over, disk_.received());
  attempt.run.took = std::max(clock_.now() - attempt.began, Duration(0));
  if (attempt.run.verdict() == Verdict::red) attempt.run.proposals = proposals_of(attempt);
  return attempt;
}

std::optional<Run> Tester::build_and_run(const Snapshot& inputs, RunOptions options) {
  options.cancelled = now_and_then([&] { return !sources_saved_since(inputs).empty(); });
  bool is_testing = false;
  try {
    const auto program = runner_.build(inputs, options.cancelled);
    if (disk_.inputs() != inputs) return std::nullopt;
    is_testing = true;
    return program->run(options);
  } catch (const Cancelled&) {
    const Paths saved = sources_saved_since(inputs);
    if (saved.empty()) throw;
    if (is_testing) {
      changing_files_.stopped_a_run(saved);
      tried_ = disk_.inputs();
    }
    return std::nullopt;
  }
}

// A saved source file stops the run early. Any other change lets it end, and then it is repeated.
Paths Tester::sources_saved_since(const Snapshot& inputs) const {
  Paths saved = changed_paths(inputs, disk_.inputs());
  std::erase_if(saved, [&](const auto& path) {
    return !is_source_file(path) || !changing_files_.may_stop_a_run(path);
  });
  return saved;
}

std::vector<Proposal> Tester::proposals_of(const Attempt& attempt) const {
  std::vector<Proposal> proposals;
  for (const Received& received : attempt.received) {
    const std::string path = received.approved_path();

    const bool is_new = !attempt.inputs.contains(path);
    if (is_new || attempt.inputs.at(path).text != received.text)
      proposals.push_back({path, readable_lines_of(disk_.diff_of(is_new ? "" : attempt.inputs.at(path).text,
                                                                 received.text))});
  }
  return proposals;
}

bool Tester::has_news() {
  const Snapshot inputs = disk_.inputs();
  if (!looks_half_saved(tried_, inputs)) {
    half_saved_since_.reset();
    return inputs != tried_ || (runner_.has_other_inputs_changed() && !has_given_up_);
  }
  half_saved_since_ = std::min(half_saved_since_.value_or(clock_.now()), clock_.now());
  return clock_.now() - *half_saved_since_ >= longest_save;
}

Cancellation Tester::on_save() const {
  return now_and_then([this, inputs = tried_] { return disk_.inputs() != inputs; });
}

// A cancellation is asked very often, and each look reads every file.
Cancellation Tester::now_and_then(Cancellation is_unwanted) const {
  return [this, is_unwanted = std::move(is_unwanted)] {
    const Time now = clock_.now();
    if (std::chrono::abs(now - last_look_.load()) < between_looks) return false;
    const bool answer = is_unwanted();
    last_look_ = clock_.now();
    return answer;
  };
}

}  // namespace kata
