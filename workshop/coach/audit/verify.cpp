#include "audit/verify.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "audit/claims.hpp"
#include "audit/cycles.hpp"
#include "audit/mutants.hpp"
#include "model/code.hpp"
#include "model/parallel.hpp"

namespace kata {
namespace {

Sentences problems_of_shape(const Exercise& exercise, const Moves& moves) {
  Sentences problems;
  if (std::all_of(exercise.steps.begin(), exercise.steps.end(),
                  [](const Step& step) { return step.confirms; }))
    problems.emplace_back("the starter must be unsolved, but every step only confirms");
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const bool ends_its_step = at + 1 == moves.size() || moves[at + 1].step != moves[at].step;
    if (ends_its_step && moves[at].kind == Move::Kind::red)
      problems.push_back("a step must end on green, but one ends with " + label_of(exercise, moves, at));
  }
  const Paths differing = changed_paths(
      without(checkpoint(exercise, moves, exercise.step_count()), {"given/"}), exercise.solution);
  if (!exercise.is_refactoring && !differing.empty())
    problems.push_back("the last checkpoint must be the solution, but they differ in " +
                       joined(differing, ", "));
  return problems;
}

std::vector<Run> runs_for(const Claims& claims, const TestRunner& runner) {
  std::vector<Run> runs(claims.size());
  // The first run fills the cache with the given code, which all the others need.
  runs.front() = runner.run(claims.front().code);
  // Neighbours share most of their files. Side by side, both would compile those, so they take turns.
  constexpr std::size_t row_length = 8;
  const std::size_t rows = (claims.size() + row_length - 1) / row_length;
  in_parallel(rows, [&](std::size_t row) {
    const std::size_t end = std::min((row + 1) * row_length, claims.size());
    for (std::size_t at = row * row_length; at < end; ++at) {
      if (at > 0) runs[at] = runner.run(claims[at].code);
    }
  });
  return runs;
}

std::string problem_with(const Claim& claim, const Run& run, bool refuses_warnings) {
  if (!claim.holds_for(run))
    return fmt::format("{}, but it is {}: {}", claim.about, name_of(run.verdict()), account_of(run));
  if (!refuses_warnings || !run.is_green() || run.warnings.empty()) return "";
  return fmt::format("{} without warnings: {}: {}", claim.about, place_of(run.warnings.front()),
                     run.warnings.front().message);
}

// Of a refactoring exercise, a mutant that survives is a change of behaviour that would be called preserved.
Sentences problems_of_mutants(const Exercise& exercise, const AuditTools& tools) {
  if (exercise.is_refactoring && exercise.format == 1) return {};
  const Snapshot code = exercise.is_refactoring ? with_tests(exercise.first_code(), exercise.safety_net())
                                                : exercise.reference();
  Sentences problems;
  for (const auto& mutant : hunt_mutants(code, exercise, tools).missed) {
    problems.push_back(fmt::format("a mutant of {}/{}:{} survives: was `{}`, now `{}`",
                                   exercise.is_refactoring ? "starter" : "solution", mutant.file, mutant.line,
                                   mutant.was, mutant.now));
  }
  return problems;
}

}  // namespace

Sentences problems_of(const Exercise& exercise, const Moves& moves, VerifyOptions options,
                      const AuditTools& tools) {
  const Claims claims = claims_of(exercise, moves);
  std::vector<Run> runs = runs_for(claims, tools.runner);
  Sentences problems = problems_of_shape(exercise, moves);
  for (std::size_t at = 0; at < claims.size(); ++at)
    problems.push_back(problem_with(claims[at], runs[at], options.is_strict));
  std::erase(problems, "");
  runs.resize(moves.size() + 1);
  if (problems.empty() && options.is_strict && exercise.format > 1)
    problems = problems_of_cycles(exercise, moves, runs);
  return problems.empty() && options.tries_mutants ? problems_of_mutants(exercise, tools) : problems;
}

}  // namespace kata
