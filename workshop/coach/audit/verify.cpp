#include "audit/verify.hpp"

#include <fmt/core.h>

#include <mutex>
#include <utility>

#include "audit/mutants.hpp"
#include "system/checks.hpp"
#include "system/parallel.hpp"

namespace kata {
namespace {

// Something that must be true of an exercise, and the code whose run shows it.
struct Claim {
  enum class Expect { green, not_green, red };

  std::string about;
  Snapshot code;
  Expect expect = Expect::green;

  bool holds_for(const Run& run) const {
    if (expect == Expect::red) return run.verdict() == Verdict::red;
    return expect == Expect::green ? run.is_green() : !run.is_green() && run.cause != Cause::no_tests;
  }
};

using Claims = std::vector<Claim>;

void add_claims_of_step(const Exercise& exercise, int number, Claims& claims) {
  const Step& step = exercise.step(number);
  const auto before = step.confirms ? Claim::Expect::green : Claim::Expect::not_green;
  const std::string must = step.confirms ? "pass" : "fail";
  Snapshot code = exercise.checkpoint(number - 1);
  claims.push_back({fmt::format("the check of {} must {} before the step", step.name, must),
                    with_tests(code, step.check), before});
  for (const auto& move : step.moves) {
    code = after(move, std::move(code));
    claims.push_back(
        move.name == "red"
            ? Claim{fmt::format("the test of {} must {} before the step", step.name, must), code, before}
            : Claim{fmt::format("the tests must pass after {}/{}", step.name, move.name), code});
  }
  if (step.moves.size() == 1) claims.push_back({"the tests must pass after " + step.name, code});
  for (int earlier = 1; earlier <= number; ++earlier) {
    claims.push_back(
        {fmt::format("the check of {} must pass after {}", exercise.step(earlier).name, step.name),
         with_tests(code, exercise.step(earlier).check)});
  }
}

Claims claims_of(const Exercise& exercise) {
  Claims claims = {{"the starter must be green", exercise.checkpoint(0)}};
  for (int number = 1; number <= exercise.step_count(); ++number)
    add_claims_of_step(exercise, number, claims);
  if (exercise.is_refactoring()) {
    claims.push_back({"the starter must pass the shared tests",
                      with_tests(exercise.checkpoint(0), exercise.shared_tests)});
    claims.push_back({"the worked answer must pass the shared tests",
                      with_tests(exercise.checkpoint(exercise.step_count()), exercise.shared_tests)});
  }
  int last_step = 0;
  for (const auto& bug : exercise.bugs) {
    const std::string& step = exercise.step(bug.step).name;
    const Snapshot sound = with_tests(overlaid(exercise.given, exercise.solution),
                                      within(exercise.checkpoint(bug.step), {"tests/"}));
    if (std::exchange(last_step, bug.step) != bug.step)
      claims.push_back({"the solution must pass the tests of " + step, sound});
    claims.push_back(
        {fmt::format("the bug '{}' must compile and be caught by the tests of {}", bug.says, step),
         overlaid(sound, bug.files), Claim::Expect::red});
  }
  return claims;
}

Words problems_of_shape(const Exercise& exercise) {
  Words problems;
  if (std::all_of(exercise.steps.begin(), exercise.steps.end(),
                  [](const Step& step) { return step.confirms; })) {
    problems.emplace_back("the starter must be unsolved, but every step only confirms");
  }
  const Words differing =
      changed_paths(without(exercise.checkpoint(exercise.step_count()), {"given/"}), exercise.solution);
  if (!exercise.is_refactoring() && !differing.empty()) {
    problems.push_back("the last checkpoint must be the solution, but they differ in " +
                       joined(differing, ", "));
  }
  return problems;
}

Words problems_of_mutants(const Exercise& exercise, const TestRunner& runner) {
  Words problems;
  const MutantReport report = hunt_mutants(overlaid(exercise.given, exercise.solution), exercise, runner, {});
  for (const auto& mutant : report.missed) {
    problems.push_back(fmt::format("a mutant of solution/{}:{} survives: was `{}`, now `{}`", mutant.file,
                                   mutant.line, mutant.was, mutant.now));
  }
  return problems;
}

}  // namespace

Words problems_of(const Exercise& exercise, VerifyOptions options) {
  const TestRunner runner(exercise.packages);
  const Claims claims = claims_of(exercise);
  std::vector<Run> runs(claims.size());
  // The first run fills the cache with the given code, which all the others need.
  runs.front() = runner.run(claims.front().code);
  in_parallel(claims.size() - 1, [&](std::size_t at) { runs[at + 1] = runner.run(claims[at + 1].code); });

  Words problems = problems_of_shape(exercise);
  for (std::size_t at = 0; at < claims.size(); ++at) {
    if (!claims[at].holds_for(runs[at])) {
      problems.push_back(fmt::format("{}, but it is {}: {}", claims[at].about, name_of(runs[at].verdict()),
                                     account_of(runs[at])));
    } else if (options.refuses_warnings && claims[at].expect == Claim::Expect::green &&
               !runs[at].warnings.empty()) {
      const Failure& warning = runs[at].warnings.front();
      problems.push_back(
          fmt::format("{} without warnings: {}: {}", claims[at].about, place_of(warning), warning.message));
    }
  }
  if (problems.empty() && options.tries_mutants && !exercise.is_refactoring())
    return problems_of_mutants(exercise, runner);
  return problems;
}

}  // namespace kata
