#include "guide/branches.hpp"

#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "model/error.hpp"
#include "system/catalogue.hpp"
#include "system/terminal.hpp"

namespace kata {
namespace {

Git repository_around_here() {
  for (fs::path folder = fs::current_path(); folder != folder.parent_path(); folder = folder.parent_path()) {
    if (exists(folder / ".git") || (exists(folder / "HEAD") && exists(folder / "objects")))
      return Git(folder);
  }
  throw Error("branches need a git repository to live in: cd into one, or run git init");
}

int run_branches(const Invocation& invocation) {
  const Git git = repository_around_here();
  auto [exercises, problems] = Catalogue().contents();
  for (const auto& exercise : exercises) {
    for (const auto& [name, commit, refusal] : write_branches(git, exercise)) {
      report(invocation, {{"branch", name}, {"commit", commit}, {"written", refusal.empty()}},
             {Line(commit.substr(0, 7), Tone::faint).add(" " + name)});
      if (!refusal.empty()) problems.push_back(joined({name, "was not moved, because", refusal}, " "));
    }
  }
  tell(invocation,
       "Nothing was pushed. To publish them:\n  git push origin 'refs/heads/starter/*' "
       "'refs/heads/solution/*'");
  for (const auto& problem : problems) print_lines(stderr, {"kata: " + problem});
  return problems.empty() ? done : not_green;
}

}  // namespace

Subcommand branches_command() {
  return {"branches",
          "Write starter and solution branches in this repository",
          {},
          {"kata branches"},
          run_branches};
}

}  // namespace kata
