#include "system/checks.hpp"

#include <atomic>

#include "system/parallel.hpp"

namespace kata {
namespace {

bool own_code_is_broken(const Run& run, const Snapshot& code, const TestRunner& runner,
                        const RunOptions& options) {
  return run.cause == Cause::compile_error &&
         runner.run(with_tests(code, {}), options).cause == Cause::compile_error;
}

}  // namespace

Snapshot with_tests(const Snapshot& code, const Snapshot& tests) {
  return overlaid(without(code, {"tests/"}), tests);
}

Assessment assess(const Exercise& exercise, const Snapshot& code, const TestRunner& runner,
                  const RunOptions& options) {
  Progress progress{.of = exercise.step_count(), .next = exercise.step(1).goal};
  Run obstacle{.cause = Cause::passed};
  if (exercise.is_refactoring()) obstacle = runner.run(with_tests(code, exercise.shared_tests), options);
  progress.preserved = obstacle.is_green();

  std::vector<Run> runs(progress.preserved ? exercise.steps.size() : 0);
  std::atomic<std::size_t> a_failing_check = runs.size();
  in_parallel(runs.size(), [&](std::size_t index) {
    if (index > a_failing_check) return;
    runs[index] = runner.run(with_tests(code, exercise.steps[index].check), options);
    if (!runs[index].is_green()) a_failing_check = index;
  });
  while (progress.done < std::ssize(runs) && runs[progress.done].is_green()) ++progress.done;
  if (progress.done < std::ssize(runs)) obstacle = runs[progress.done];
  const std::string preface = exercise.is_refactoring() && progress.done == 0 ? "Tidy up first. Then: " : "";
  progress.next = progress.is_finished() ? "" : preface + exercise.step(progress.done + 1).goal;
  return {own_code_is_broken(obstacle, code, runner, options) ? Progress{} : progress, obstacle};
}

}  // namespace kata
