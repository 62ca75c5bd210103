#include "audit/audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/parallel.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Something that must be true of an exercise, and the code whose run shows it.
struct Claim {
  enum class Expect { green, not_green, red };

  std::string about;
  Snapshot code;
  Expect expect = Expect::green;

  bool holds_for(const Run& run) const;
};

using Claims = std::vector<Claim>;

// "01-spare, move 3 (red)"
std::string label_of(const Exercise& exercise, const Moves& moves, std::size_t index) {
  const Move& move = moves.at(index);
  const auto first = std::ranges::find_if(moves, [&](const Move& each) { return each.step == move.step; });
  return fmt::format("{}, move {} ({})", move.step == 0 ? "the route" : exercise.step(move.step).name,
                     &move - &*first + 1, name_of(move.kind));
}

using Expect = Claim::Expect;

Claims claims_of_checks(const Exercise& exercise, const Moves& moves, int number) {
  const Step& step = exercise.step(number);
  Claims claims = {
      {fmt::format("the check of {} must {} before the step", step.name, step.confirms ? "pass" : "fail"),
       with_tests(checkpoint(exercise, moves, number - 1), step.check),
       step.confirms ? Expect::green : Expect::not_green}};
  const Snapshot code = checkpoint(exercise, moves, number);
  for (int earlier = 1; earlier <= number; ++earlier) {
    claims.push_back(
        {fmt::format("the check of {} must pass after {}", exercise.step(earlier).name, step.name),
         with_tests(code, exercise.step(earlier).check)});
  }
  return claims;
}

Claims claims_of_behaviour(const Exercise& exercise, const Moves& moves) {
  Claims claims = {
      {"the starter must pass the shared tests", with_tests(exercise.first_code(), exercise.safety_net())}};
  for (std::size_t at = 0; at < moves.size(); ++at) {
    if (moves[at].step == 0 || at + 1 == moves.size())
      claims.push_back({"the shared tests must pass after " + label_of(exercise, moves, at),
                        with_tests(moves[at].code, exercise.safety_net())});
  }
  return claims;
}

Claims claims_of_bugs(const Exercise& exercise, const Moves& moves) {
  Claims claims;
  int last_step = 0;
  for (const auto& bug : exercise.bugs) {
    const std::string& step = exercise.step(bug.step).name;
    const Snapshot sound = with_tests(
        exercise.reference(), moves.empty() ? exercise.solution : checkpoint(exercise, moves, bug.step));
    if (std::exchange(last_step, bug.step) != bug.step)
      claims.push_back({"the solution must pass the tests of " + step, sound});
    claims.push_back({fmt::format("the bug '{}' must compile and be caught by the tests of {}", bug.says,
                                  moves.empty() ? "the solution" : step),
                      overlaid(sound, bug.files), Expect::red});
  }
  return claims;
}

// Without moves, only the two ends are known.
Claims claims_of_a_light_exercise(const Exercise& exercise) {
  const Step& first = exercise.step(1);
  Claims claims = {
      {fmt::format("the check of {} must {} on the starter", first.name, first.confirms ? "pass" : "fail"),
       with_tests(exercise.first_code(), first.check), first.confirms ? Expect::green : Expect::not_green}};
  if (exercise.solution.empty()) return claims;
  const Snapshot solution =
      exercise.is_refactoring ? overlaid(exercise.safety_net(), exercise.reference()) : exercise.reference();
  claims.push_back({"the solution must be green", solution});
  for (const Step& step : exercise.steps)
    claims.push_back(
        {"the check of " + step.name + " must pass on the solution", with_tests(solution, step.check)});
  return claims;
}

bool Claim::holds_for(const Run& run) const {
  if (expect == Expect::red) return run.verdict() == Verdict::red;
  return expect == Expect::green ? run.is_green() : !run.is_green() && run.cause != Cause::no_tests;
}

// The first is about the starter, and then comes one for each move.
Claims claims_of(const Exercise& exercise, const Moves& moves) {
  Claims claims = {{"the starter must be green", exercise.first_code()}};
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const bool is_red = moves[at].kind == Move::Kind::red;
    claims.push_back(
        {fmt::format("the tests must {} after {}", is_red ? "fail" : "pass", label_of(exercise, moves, at)),
         moves[at].code, is_red ? Expect::not_green : Expect::green});
  }
  if (moves.empty()) claims += claims_of_a_light_exercise(exercise);
  for (int number = 1; !moves.empty() && number <= exercise.step_count(); ++number)
    claims += claims_of_checks(exercise, moves, number);
  if (exercise.is_refactoring) claims += claims_of_behaviour(exercise, moves);
  return claims + claims_of_bugs(exercise, moves);
}

using Kind = Move::Kind;

// A red that does not compile, or crashes, shows its tests only with the green after it.
std::ptrdiff_t tests_in(const std::vector<Run>& runs, std::size_t at) {
  while (at + 1 < runs.size() && runs[at].tests.empty()) ++at;
  return std::ssize(runs[at].tests);
}

bool changes(const std::string& folder, const Snapshot& before, const Snapshot& after) {
  return cpp_files_of(within(before, {folder})) != cpp_files_of(within(after, {folder}));
}

std::string fault_of(const Move& move, const Snapshot& before, std::ptrdiff_t new_tests, const Run& run) {
  const bool adds_a_test = move.kind == Kind::red || move.kind == Kind::confirm;
  if (move.why.empty()) return "needs a line that says why";
  if (adds_a_test && new_tests != 1) return fmt::format("must add one test or row, and adds {}", new_tests);
  if (move.kind == Kind::refactor && new_tests > 0) return "must add no test";
  if (move.kind == Kind::green && changes("tests/", before, move.code)) return "must touch no test";
  if (move.kind == Kind::confirm && changes("src/", before, move.code)) return "must not touch src/";
  if (move.kind == Kind::red && !move.fails_as_stated_in(run))
    return "must have a line Fails-with: with part of its failure, which is " + account_of(run);
  return "";
}

Sentences problems_of_route(const Exercise& exercise, const Moves& moves) {
  std::string unread = on_one_line(exercise.route);
  for (const Move& move : moves) {
    if (move.step > 0) break;
    if (!contains(unread, move.why))
      return {"ROUTE.md must list the route's moves in order, and lacks: " + move.why};
    unread = text_after(unread, move.why);
  }
  return {};
}

// Where a worked solution does not practise what it teaches: one test, then one small change.
// `runs` has the starter's run, and then one for each move.
Sentences problems_of_cycles(const Exercise& exercise, const Moves& moves, const std::vector<Run>& runs) {
  Sentences problems = problems_of_route(exercise, moves);
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const bool follows_red = at > 0 && moves[at - 1].kind == Kind::red;
    std::string fault = fault_of(moves[at], at == 0 ? exercise.first_code() : moves[at - 1].code,
                                 tests_in(runs, at + 1) - tests_in(runs, at), runs.at(at + 1));
    if (follows_red != (moves[at].kind == Kind::green))
      fault = "is out of turn: a green move follows each red, and no other";
    if (!fault.empty()) problems.push_back(label_of(exercise, moves, at) + " " + fault);
  }
  return problems;
}

Sentences problems_of_shape(const Exercise& exercise, const Moves& moves) {
  Sentences problems;
  if (std::ranges::all_of(exercise.steps, [](const Step& step) { return step.confirms; }))
    problems.emplace_back("the starter must be unsolved, but every step only confirms");
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const bool ends_its_step = at + 1 == moves.size() || moves[at + 1].step != moves[at].step;
    if (ends_its_step && moves[at].kind == Move::Kind::red)
      problems.push_back("a step must end on green, but one ends with " + label_of(exercise, moves, at));
  }
  const Paths differing = changed_paths(
      without(checkpoint(exercise, moves, exercise.step_count()), {"given/"}), exercise.solution);
  if (!exercise.is_refactoring && !moves.empty() && !exercise.solution.empty() && !differing.empty())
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
  if (exercise.is_refactoring ? exercise.format == 1 : exercise.solution.empty()) return {};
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

Sentences what_cannot_be_proved_of(const Exercise& exercise) {
  if (exercise.has_moves) return {};
  if (exercise.solution.empty()) return {"that the checks compile and can be passed. That takes a solution/"};
  return {"that each later check fails before its step. That takes moves"};
}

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
