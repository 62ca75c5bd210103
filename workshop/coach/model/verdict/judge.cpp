#include "model/verdict/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace kata {
namespace {

using State = TestRecord::State;

constexpr std::size_t longest_message = 4000;

// A failure with no line of its own, such as an exception, is placed at its test.
Failure placed(Failure failure, const Failure& test) {
  failure.test = test.test;
  if (failure.line == 0) std::tie(failure.file, failure.line) = std::tie(test.file, test.line);
  return failure;
}

Run tally_of(const Evidence& evidence) {
  Run run{.skipped = evidence.disabled};
  for (const auto& [where, state, first_failure, printed] : evidence.tests) {
    run.printed.push_back({where.test, printed, {}, state == State::failed || state == State::unfinished});
    run.passed += state == State::passed ? 1 : 0;
    run.skipped += state == State::skipped ? 1 : 0;
    if (state == State::passed || state == State::failed) run.tests.push_back(where.test);
    if (state == State::failed) run.failures.push_back(placed(first_failure.value_or(Failure{}), where));
  }
  run.failures += evidence.failures_outside_tests;
  if (!evidence.printed_outside_tests.empty()) run.printed.push_back({"", evidence.printed_outside_tests});
  return run;
}

// A program that is stopped may still tell where it was.
Failure stopped(const std::string& why, const Evidence& evidence) {
  Failure failure = evidence.crash.value_or(Failure{});
  const std::string calls = failure.message.substr(first_line(failure.message).size());
  failure.message =
      why + ". Is there an endless loop?" + (failure.line > 0 ? "\nThis line was running." : "") + calls;
  return failure;
}

Failure why_it_broke_off(const Evidence& evidence) {
  if (evidence.end == Evidence::End::out_of_time) return stopped("Stopped at the time limit", evidence);
  if (evidence.end == Evidence::End::flooded) return stopped("Stopped for printing too much", evidence);
  if (evidence.crash) return *evidence.crash;
  if (evidence.end == Evidence::End::crashed) return {.message = "Crashed."};
  return {.message = fmt::format(
              "The program exited with code {} {} the tests had ended. Does something call exit()?",
              evidence.exit_code, evidence.reached_the_end ? "after" : "before")};
}

void add_the_break(const Evidence& evidence, Run& run) {
  const bool was_in_a_test = !evidence.tests.empty() && evidence.tests.back().state == State::unfinished;
  const bool was_stopped =
      evidence.end == Evidence::End::out_of_time || evidence.end == Evidence::End::flooded;
  run.cause = was_stopped ? Cause::timeout : Cause::crashed;
  run.tests.clear();
  run.failures.insert(run.failures.begin(), placed(why_it_broke_off(evidence),
                                                   was_in_a_test ? evidence.tests.back().where : Failure{}));
}

}  // namespace

Run judge(const Evidence& evidence) {
  Run run = tally_of(evidence);
  // GoogleTest exits with 0 when a test calls exit(0), so only a program that reached its end counts.
  const bool finished = evidence.reached_the_end && evidence.end == Evidence::End::exited && !evidence.crash;
  if (!finished || (evidence.exit_code != 0 && run.failures.empty())) {
    add_the_break(evidence, run);
  } else if (!run.failures.empty()) {
    run.cause = Cause::failed;
  } else {
    run.cause = run.passed > 0 ? Cause::passed : Cause::no_tests;
  }
  run.failed = static_cast<int>(run.failures.size());
  for (auto& failure : run.failures) {
    if (failure.in_full.empty() && failure.message.size() > longest_message)
      failure.in_full = failure.message;
    failure.message = clipped(failure.message, longest_message);
    if (!failure.test.empty()) run.failing.push_back(failure.test);
  }
  if (run.cause == Cause::no_tests && evidence.skip_outside_tests)
    run.failures = {*evidence.skip_outside_tests};
  return run;
}

Run combined(const std::vector<Run>& runs) {
  const std::array from_best_to_worst = {Cause::no_tests, Cause::passed, Cause::failed, Cause::crashed,
                                         Cause::timeout};
  const auto rank = [&](Cause cause) {
    return std::find(from_best_to_worst.begin(), from_best_to_worst.end(), cause);
  };
  Run all{.cause = Cause::no_tests};
  for (const Run& run : runs) {
    const bool is_worse = rank(run.cause) > rank(all.cause);
    if (is_worse) all.cause = run.cause;
    if (run.cause != Cause::no_tests)
      all.failures = is_worse ? run.failures + all.failures : all.failures + run.failures;
    all.passed += run.passed;
    all.failed += run.failed;
    all.skipped += run.skipped;
    all.tests += run.tests;
    all.failing += run.failing;
    all.printed += run.printed;
  }
  if (all.cause == Cause::crashed || all.cause == Cause::timeout) all.tests.clear();
  return all;
}

}  // namespace kata
