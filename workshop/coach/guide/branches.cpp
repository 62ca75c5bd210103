#include "guide/guide.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/error.hpp"
#include "model/files/snapshot.hpp"

namespace kata {
namespace {

using Result = WrittenBranch::Result;

std::string solution_branch_of(const Exercise& exercise) { return "solution/" + flattened(exercise.name); }

WrittenBranch move_branch(Branch& repository, const std::string& name, const std::string& commit) {
  const auto present = repository.commits_on(name);
  if (!present.empty() && present.back().id == commit) return {name, commit};
  if (!present.empty() && repository.is_checked_out(name))
    return {name, present.back().id, Result::is_checked_out};
  if (!std::ranges::all_of(present, [](const auto& each) { return each.is_by_the_coach; }))
    return {name, present.back().id, Result::has_someones_commits};
  repository.set_branch(name, commit);
  return {name, commit};
}

Move move_in(const Branch::Commit& commit, const Exercise& exercise, int earliest_step) {
  const auto move = move_described_by(commit.message);
  if (move && move->step >= earliest_step && move->step <= exercise.step_count()) return *move;
  throw Refusal(
      fmt::format("commit {} is no move of step {} to {}: reword it to begin like \"Step {}, red: \"",
                  commit.id.substr(0, 7), earliest_step, exercise.step_count(), std::max(earliest_step, 1)));
}

}  // namespace

std::vector<WrittenBranch> write_branches(Branch& repository, const Exercise& exercise, const Moves& moves,
                                          const Snapshot& workspace) {
  const std::string starter = repository.store({{"Start " + exercise.name + "\n", workspace}}, "");
  std::vector<Branch::Version> versions;
  for (const Move& move : moves)
    versions.push_back({commit_message_of(move), with_folders_of(move.code, code_folders, workspace)});
  if (versions.empty() && !exercise.solution.empty())
    versions.push_back({"A solution\n", with_folders_of(exercise.reference(), code_folders, workspace)});
  const std::string solution = versions.empty() ? starter : repository.store(versions, starter);
  return {move_branch(repository, "starter/" + flattened(exercise.name), starter),
          move_branch(repository, solution_branch_of(exercise), solution)};
}

Recorded record_branch(Branch& repository, Exercise exercise, const Snapshot& old_files,
                       const TestRunner& runner) {
  const std::string branch = solution_branch_of(exercise);
  const auto commits = repository.commits_on(branch);
  if (exercise.format < 2)
    throw Refusal(
        "moves are recorded in format 2: keep this branch, set format = 2 in its exercise.toml, and record "
        "again");
  if (commits.size() < 2)
    throw Refusal("there are no moves on " + branch +
                  " here: write the branch without --record, and commit each move there");

  const auto code_at = [&](const auto& commit) {
    return within(repository.files_at(commit.id), code_folders);
  };
  exercise.starter = without(without(code_at(commits.front()), {"given/"}),
                             exercise.hides_shared_tests ? Paths{} : paths_of(exercise.shared_tests));
  Moves moves;
  for (auto commit = commits.begin() + 1; commit != commits.end(); ++commit) {
    const int first_step = exercise.is_refactoring ? 0 : 1;
    moves.push_back(move_in(*commit, exercise, moves.empty() ? first_step : moves.back().step));
    moves.back().code = code_at(*commit);
    if (moves.back().kind == Move::Kind::red)
      moves.back().state_the_failure_of(runner.run(moves.back().code));
  }
  const std::string kept = "before-recording/" + flattened(exercise.name);
  const auto earlier = repository.commits_on(kept);
  repository.set_branch(kept, repository.store({{"The exercise's files before a recording\n", old_files}},
                                               earlier.empty() ? "" : earlier.back().id));
  return {branch, exercise, moves, kept};
}

}  // namespace kata
