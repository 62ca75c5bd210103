#include "workspace/workspace.hpp"

#include <atomic>

#include "model/files/snapshot.hpp"
#include "model/parallel.hpp"

namespace kata {
namespace {

// workshop/coach/files/checks/example.hpp prints this before each example that it tries.
const std::string example_label = "[ EXAMPLE  ] ";

std::string last_example_in(const std::string& printed) {
  const auto at = printed.rfind(example_label);
  return at == std::string::npos ? "" : first_line(printed.substr(at + example_label.size()));
}

bool has_just_arrived(const Snapshot& files, const Workspace& workspace) {
  const History recent = workspace.journal.latest(Workspace::recent);
  return std::ranges::any_of(
      recent, [code = workspace.manifest.layout().code_fingerprint(files)](const Entry& entry) {
        return entry.replaces_code() && entry.code == code;
      });
}

bool own_code_is_broken(const Run& check, const Snapshot& code, const TestRunner& runner,
                        const RunOptions& options) {
  return check.cause == Cause::compile_error &&
         !runner.build(with_tests(code, {}), options.cancelled)->errors().empty();
}

}  // namespace

std::string Assessment::because() const {
  if (obstacle.verdict() != Verdict::red) return "";
  // A crash is listed first, but an example that failed before it is the simpler one.
  const bool broke_off = obstacle.cause != Cause::failed;
  const Failure& failure = obstacle.failures.at(broke_off && obstacle.failures.size() > 1 ? 1 : 0);
  const std::string example = last_example_in(obstacle.printed_by(failure.test));
  if (example.empty()) return clipped(on_one_line(failure.test + ": " + failure.message), 400);
  if (failure.message.starts_with("Failed\n")) return on_one_line(text_after(failure.message, "\n"));
  const std::string place = failure.file.starts_with("tests/") ? "" : " at " + place_of(failure);
  return example + ", but your code stopped" + place + ". " + first_line(failure.message);
}

Assessment assess(const Exercise& exercise, const Snapshot& code, const TestRunner& runner,
                  const RunOptions& options) {
  Run obstacle{.cause = Cause::passed};
  if (exercise.is_refactoring) obstacle = runner.run(with_tests(code, exercise.safety_net()), options);
  const bool preserved = obstacle.is_green();
  const int tests_of_behaviour = obstacle.passed;

  std::vector<Run> runs(preserved ? exercise.steps.size() : 0);
  std::atomic<std::size_t> a_failing_check = runs.size();
  in_parallel(runs.size(), [&](std::size_t index) {
    if (index > a_failing_check) return;
    runs[index] = runner.run(with_tests(code, exercise.steps[index].check), options);
    if (!runs[index].is_green()) a_failing_check = index;
  });
  int done = 0;
  while (done < std::ssize(runs) && runs[done].is_green()) ++done;
  if (done < std::ssize(runs)) obstacle = runs[done];

  Progress progress = exercise.progress_after(done);
  progress.preserved = preserved;
  return {own_code_is_broken(obstacle, code, runner, options) ? Progress{} : progress, obstacle,
          tests_of_behaviour};
}

Progress note_progress(const Workspace& workspace, const Assessment& assessment, const Snapshot& files) {
  const Progress& found = assessment.progress;
  const History latest = workspace.journal.latest(1);
  Progress last = status_of(latest).progress;
  const bool is_awaited = !latest.empty() && latest.back().is_unchecked;
  const bool went_back_unmeasured =
      assessment.obstacle.cause == Cause::compile_error && found.preserved && found.done < last.done;
  if (!found.is_known() || (found == last && !is_awaited) ||
      (went_back_unmeasured && !has_just_arrived(files, workspace)))
    return last;
  Change(workspace).note({.event = Event::step, .status = {.progress = found}}, files);
  return found;
}

}  // namespace kata
