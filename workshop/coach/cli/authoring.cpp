#include <fmt/format.h>

#include "adapters/exercises/catalogue.hpp"
#include "adapters/git/git_ports.hpp"
#include "adapters/recipe/recipe_project.hpp"
#include "adapters/tools/cache.hpp"
#include "audit/audit.hpp"
#include "cli/commands.hpp"
#include "guide/guide.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

Exit run_list(const Output& output) {
  const auto [exercises, mistakes] = Catalogue().contents();
  std::size_t width = 0;
  for (const auto& exercise : exercises) width = std::max(width, exercise.name.size());
  for (const auto& exercise : exercises) {
    output.report({{{"name", exercise.name},
                    {"kind", exercise.is_refactoring ? "refactoring" : "tdd"},
                    {"title", exercise.title},
                    {"minutes", exercise.minutes}},
                   {Line(fmt::format("{:<{}}", exercise.name, width), Tone::strong)
                        .add(fmt::format(" {:>3} min  {}", exercise.minutes, exercise.title))}});
  }
  if (!output.wants_json)
    output.tell("\nBegin one with " + output.kata("start NAME") +
                "\nFor a kata of your own, NAME is blank. In a project's folder, write --here in its place.");
  for (const auto& mistake : mistakes) warn("kata: " + mistake);
  return done_if(mistakes.empty());
}

Exit run_new(const std::string& typed, const Output& output) {
  if (typed.empty()) throw Error("where? Name a new folder, as in " + output.kata("new ~/katas/leap-years"));
  const fs::path folder = (fs::absolute(typed) / "").lexically_normal().parent_path();
  const std::string name = folder.filename();
  if (!is_exercise_name(name))
    throw Error(
        "the folder's name becomes the exercise's: use letters, digits and hyphens, as in leap-years");
  if (has_files(folder))
    throw Error(folder.string() + " already has files, which stay as they are: name a new folder");
  if (Catalogue().has(name))
    throw Error("there is an exercise called " + name + " already: name the folder differently");
  write_tree(folder, scaffold_files(name));
  output.report(
      {{{"name", name}, {"folder", folder}},
       {"Made a small exercise in " + folder.string() + ". Turn it into yours, and prove it with:",
        "  export KATA_PATH=" + shell_word(folder.parent_path()), "  " + output.kata("verify " + name)}});
  return Exit::done;
}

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
    for (const WrittenBranch& branch :
         write_branches(repository, exercise, catalogue.moves_of(exercise), workspace_for(exercise))) {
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
  const auto repository = git_branch(*git);
  const Catalogue catalogue(options.records ? Bugs::unread : Bugs::read);
  if (!options.records) return write_all(*repository, catalogue, options.exercise, output);
  const Exercise exercise = catalogue.exercise(options.exercise);
  const std::string folder = catalogue.folder_of(exercise);
  const auto [branch, edited, moves, kept] =
      record_branch(*repository, exercise, recorded_files_in(folder), RecipeProject(exercise.packages, warn));
  write_moves(edited, moves, folder);
  output.report({{{"branch", branch}, {"moves", moves.size()}, {"folder", folder}},
                 {fmt::format("Recorded {} of {} in {}. Prove it with {}", counted(moves.size(), "move"),
                              branch, folder, output.kata("verify --strict " + exercise.name)),
                  "The files that it replaced are on the branch " + kept + "."}});
  return Exit::done;
}

struct VerifyRequest {
  std::string exercise;
  VerifyOptions options;
};

Sentences problems_in(const Catalogue& catalogue, const Exercise& exercise, VerifyOptions options) {
  Moves moves;
  try {
    moves = catalogue.moves_of(exercise);
  } catch (const Error& mistake) {
    return {mistake.what()};
  }
  const RecipeProject runner(exercise.packages, warn);
  return problems_of(exercise, moves, options, {runner, runner});
}

Exit run_verify(const VerifyRequest& request, const Output& output) {
  const Catalogue catalogue;
  const auto [exercises, mistakes] = catalogue.chosen(request.exercise);
  bool all_is_well = mistakes.empty();
  for (const auto& exercise : exercises) {
    const Sentences problems = problems_in(catalogue, exercise, request.options);
    all_is_well = all_is_well && problems.empty();
    Lines lines = {
        (problems.empty() ? Line("ok     ", Tone::green) : Line("FAILED ", Tone::red)).add(exercise.name)};
    for (const auto& problem : problems) lines += indented(problem);
    const Sentences unproved = what_cannot_be_proved_of(exercise);
    for (const auto& gap : unproved) lines.emplace_back("  Not proved: " + gap, Tone::faint);
    output.report(
        {{{"name", exercise.name}, {"ok", problems.empty()}, {"problems", problems}, {"unproved", unproved}},
         lines});
  }
  for (const auto& mistake : mistakes) warn("kata: " + mistake);
  prune_cache();
  return done_if(all_is_well);
}

}  // namespace

void declare_authoring(Commands& commands) {
  commands.add({"list", "List the exercises", {"kata list", "KATA_PATH=~/katas kata list"}}, run_list);

  auto [new_command, of_new] =
      commands.add({"new", "Begin an exercise of your own", {"kata new ~/katas/leap-years"}}, run_new);
  new_command.add_option("DIR", of_new, "A new folder; its name becomes the exercise's");

  auto [branches_command, of_branches] =
      commands.add({"branches",
                    "Write starter and solution branches in this repository",
                    {"kata branches", "kata branches leap-years --record"}},
                   run_branches);
  CLI::Option* exercise =
      branches_command.add_option("EXERCISE", of_branches.exercise, "Its name (default: every exercise)");
  branches_command
      .add_flag("--record", of_branches.records,
                "The way back: store its edited solution branch in the exercise's folder")
      ->needs(exercise);

  auto [verify_command, of_verify] =
      commands.add({"verify",
                    "Prove that an exercise can be trusted",
                    {"kata verify", "KATA_PATH=~/katas kata verify leap-years"}},
                   run_verify);
  verify_command.add_option("EXERCISE", of_verify.exercise, "Its name (default: every exercise)");
  verify_command.add_flag("--strict", of_verify.options.is_strict,
                          "Refuse compiler warnings, and moves that are not one small step");
  verify_command.add_flag("--mutants", of_verify.options.tries_mutants,
                          "Require that the solution's tests catch its mutants");
}

}  // namespace kata
