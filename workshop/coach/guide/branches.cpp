#include "guide/branches.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "guide/workspace_files.hpp"
#include "model/names.hpp"
#include "system/git_objects.hpp"

namespace kata {
namespace {

std::string subject_of(const Move& move, const Step& step, int number) {
  const bool passes_at_once = step.confirms && move.name == "red";
  return fmt::format("Step {}, {}: {}\n", number, passes_at_once ? "confirm" : move.name, step.goal);
}

std::string solution_after(const std::string& starter, const Git& git, const Exercise& exercise) {
  std::string commit = starter;
  Snapshot files = workspace_files(exercise);
  for (int number = 1; number <= exercise.step_count(); ++number) {
    for (const auto& move : exercise.step(number).moves) {
      files = after(move, std::move(files));
      commit = store(git, {subject_of(move, exercise.step(number), number), files, {commit}});
    }
  }
  return commit;
}

std::string reason_to_leave(const Git& git, const std::string& name, const std::string& current) {
  if (includes(lines_of(git.run({"worktree", "list", "--porcelain"})), "branch refs/heads/" + name)) {
    return "it is checked out: switch to another branch there, then try again";
  }
  const Words committers = lines_of(git.run({"log", "--format=%ce", current, "--"}));
  if (std::any_of(committers.begin(), committers.end(),
                  [](const auto& email) { return email != coach_email; })) {
    return fmt::format("it has someone's commits: keep them with git branch -m {0} kept/{0}, then try again",
                       name);
  }
  return "";
}

WrittenBranch move_branch(const Git& git, const std::string& name, const std::string& commit) {
  const auto current = git.commit_named("refs/heads/" + name);
  if (current == commit) return {name, commit};
  const std::string refusal = current ? reason_to_leave(git, name, *current) : "";
  if (!refusal.empty()) return {name, *current, refusal};
  git.run({"update-ref", "refs/heads/" + name, commit, current.value_or("")});
  return {name, commit};
}

}  // namespace

std::vector<WrittenBranch> write_branches(const Git& git, const Exercise& exercise) {
  const std::string starter = store(git, {"Start " + exercise.name + "\n", workspace_files(exercise)});
  std::vector<WrittenBranch> branches = {move_branch(git, "starter/" + flattened(exercise.name), starter)};
  if (!exercise.is_refactoring()) {
    branches.push_back(
        move_branch(git, "solution/" + flattened(exercise.name), solution_after(starter, git, exercise)));
  }
  return branches;
}

}  // namespace kata
