#include "audit/claims.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model/code.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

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
    const Snapshot sound = with_tests(exercise.reference(), checkpoint(exercise, moves, bug.step));
    if (std::exchange(last_step, bug.step) != bug.step)
      claims.push_back({"the solution must pass the tests of " + step, sound});
    claims.push_back(
        {fmt::format("the bug '{}' must compile and be caught by the tests of {}", bug.says, step),
         overlaid(sound, bug.files), Expect::red});
  }
  return claims;
}

}  // namespace

bool Claim::holds_for(const Run& run) const {
  if (expect == Expect::red) return run.verdict() == Verdict::red;
  return expect == Expect::green ? run.is_green() : !run.is_green() && run.cause != Cause::no_tests;
}

std::string label_of(const Exercise& exercise, const Moves& moves, std::size_t index) {
  const Move& move = moves.at(index);
  const auto first =
      std::find_if(moves.begin(), moves.end(), [&](const Move& each) { return each.step == move.step; });
  return fmt::format("{}, move {} ({})", move.step == 0 ? "the route" : exercise.step(move.step).name,
                     &move - &*first + 1, name_of(move.kind));
}

Claims claims_of(const Exercise& exercise, const Moves& moves) {
  Claims claims = {{"the starter must be green", exercise.first_code()}};
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const bool is_red = moves[at].kind == Move::Kind::red;
    claims.push_back(
        {fmt::format("the tests must {} after {}", is_red ? "fail" : "pass", label_of(exercise, moves, at)),
         moves[at].code, is_red ? Expect::not_green : Expect::green});
  }
  for (int number = 1; number <= exercise.step_count(); ++number)
    claims += claims_of_checks(exercise, moves, number);
  if (exercise.is_refactoring) claims += claims_of_behaviour(exercise, moves);
  return claims + claims_of_bugs(exercise, moves);
}

}  // namespace kata
