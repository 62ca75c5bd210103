#include <fmt/format.h>

#include "adapters/exercises/catalogue.hpp"
#include "adapters/git/git_branch.hpp"
#include "cli/commands.hpp"
#include "guide/branches.hpp"

namespace kata {
namespace {

struct BranchesOptions {
  std::string exercise;
  bool records = false;
};

std::string why_not_moved(const WrittenBranch& branch) {
  if (branch.result == WrittenBranch::Result::is_checked_out)
    return "it is checked out: switch to another branch there, then try again";
  return fmt::format("it has someone's commits: keep them with git branch -m {0} kept/{0}, then try again",
                     branch.name);
}

Exit write_all(Branch& repository, const Catalogue& catalogue, const std::string& name,
               const Output& output) {
  auto [exercises, problems] = catalogue.chosen(name);
  for (const auto& exercise : exercises) {
    for (const WrittenBranch& branch : write_branches(repository, catalogue, exercise)) {
      const bool is_written = branch.result == WrittenBranch::Result::written;
      output.report({{{"branch", branch.name}, {"commit", branch.commit}, {"written", is_written}},
                     {Line(branch.commit.substr(0, 7), Tone::faint).add(" " + branch.name)}});
      if (!is_written) problems.push_back(branch.name + " was not moved, because " + why_not_moved(branch));
    }
  }
  output.tell(
      "Nothing was pushed. To publish them:\n  git push origin 'refs/heads/starter/*' "
      "'refs/heads/solution/*'");
  for (const auto& problem : problems) warn("kata: " + problem);
  return done_if(problems.empty());
}

Exit run_branches(const BranchesOptions& options, const Output& output) {
  const auto git = Git::around_here();
  if (!git) throw Error("branches need a git repository to live in: cd into one, or run git init");
  GitBranch repository(*git);
  Catalogue catalogue;
  if (!options.records) return write_all(repository, catalogue, options.exercise, output);
  const Exercise exercise = catalogue.exercise(options.exercise);
  const auto [branch, moves] = record_branch(repository, catalogue, exercise);
  const std::string folder = catalogue.folder_of(exercise);
  output.report({{{"branch", branch}, {"moves", moves}, {"folder", folder}},
                 {fmt::format("Recorded {} of {} in {}. Prove it with {}", counted(moves, "move"), branch,
                              folder, output.kata("verify --strict " + exercise.name))}});
  return Exit::done;
}

}  // namespace

void declare_branches(Commands& commands) {
  auto [parser, options] = commands.add({"branches",
                                         "Write starter and solution branches in this repository",
                                         {"kata branches", "kata branches leap-years --record"}},
                                        run_branches);
  CLI::Option* exercise =
      parser.add_option("EXERCISE", options.exercise, "Its name (default: every exercise)");
  parser
      .add_flag("--record", options.records,
                "The way back: store its edited solution branch in the exercise's folder")
      ->needs(exercise);
}

}  // namespace kata
