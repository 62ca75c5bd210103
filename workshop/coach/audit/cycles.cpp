#include "audit/cycles.hpp"

#include <fmt/format.h>

#include "audit/claims.hpp"
#include "model/code.hpp"

namespace kata {
namespace {

using Kind = Move::Kind;

// A red that does not compile, or crashes, shows its tests only with the green after it.
std::ptrdiff_t tests_in(const std::vector<Run>& runs, std::size_t at) {
  while (at + 1 < runs.size() && runs[at].tests.empty()) ++at;
  return std::ssize(runs[at].tests);
}

bool changes(const std::string& folder, const Snapshot& before, const Snapshot& after) {
  return cpp_files_of(within(before, {folder})) != cpp_files_of(within(after, {folder}));
}

bool fails_as_stated(const Move& move, const Run& run) {
  if (move.fails_with.empty() || run.failures.empty()) return false;
  return contains(on_one_line(run.failures.front().test + " " + run.failures.front().message),
                  move.fails_with);
}

std::string fault_of(const Move& move, const Snapshot& before, std::ptrdiff_t new_tests, const Run& run) {
  const bool adds_a_test = move.kind == Kind::red || move.kind == Kind::confirm;
  if (move.why.empty()) return "needs a line that says why";
  if (adds_a_test && new_tests != 1) return fmt::format("must add one test or row, and adds {}", new_tests);
  if (move.kind == Kind::refactor && new_tests > 0) return "must add no test";
  if (move.kind == Kind::green && changes("tests/", before, move.code)) return "must touch no test";
  if (move.kind == Kind::confirm && changes("src/", before, move.code)) return "must not touch src/";
  if (move.kind == Kind::red && !fails_as_stated(move, run))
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

}  // namespace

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

}  // namespace kata
