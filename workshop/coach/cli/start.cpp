#include "pairing/start.hpp"

#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "cli/wiring.hpp"
#include "guide/workspace_files.hpp"
#include "model/error.hpp"
#include "model/names.hpp"
#include "system/catalogue.hpp"
#include "system/installation.hpp"
#include "system/terminal.hpp"

namespace kata {
namespace {

struct Started {
  fs::path root;
  std::string what;
  Words notes;
};

Pairing pairing_in(const Invocation& invocation, const std::string& usual_pair) {
  const std::string pair = invocation.text("--pair", usual_pair);
  require_pair_name(pair);
  if (!invocation.has("--remote")) return {pair, "", !invocation.has("--no-share")};
  if (pair == unnamed_pair)
    throw Error("a room tells pairs apart by name: add your initials, as in --pair ab-cd");
  return {pair, remote_address(invocation.text("--remote")), !invocation.has("--no-share")};
}

bool is_workspace_for(const fs::path& folder, const std::string& exercise, const Invocation& invocation) {
  if (!exists(folder / "kata.toml")) return false;
  const Workspace workspace(folder);
  return workspace.exercise() == exercise && !workspace.pair().empty() &&
         lowercase(invocation.text("--pair", workspace.pair())) == lowercase(workspace.pair());
}

fs::path folder_to_start_in(const std::string& exercise, const Invocation& invocation) {
  if (invocation.has("DIR")) return invocation.text("DIR");
  const auto around = Workspace::root_around_here();
  if (around && is_workspace_for(*around, exercise, invocation)) return *around;
  const fs::path here = around ? around->parent_path() : fs::current_path();
  const bool is_in_checkout = exists(data_folder() / "Makefile") &&
                              !relative(fs::current_path(), data_folder()).string().starts_with("..");
  fs::path usual = (is_in_checkout ? data_folder() / "dojo" : here) / flattened(exercise);
  if (!invocation.has("--pair") || is_workspace_for(usual, exercise, invocation)) return usual;
  const fs::path own = usual.string() + "-" + invocation.text("--pair");
  return has_files(usual) || has_files(own) ? own : usual;
}

Started start_here(const Invocation& invocation) {
  if (invocation.has("EXERCISE"))
    throw Error("--here takes the exercise from kata.toml: run " + kata_command("start --here"));
  const Workspace workspace = Workspace::around_here();
  const Words branch = split(first_line(workspace.git().attempt({"branch", "--show-current"}).out), '/');
  const std::string named_by_branch = branch.size() == 3 && branch[0] == "pair" ? branch[1] : unnamed_pair;
  const Pairing pairing =
      pairing_in(invocation, workspace.pair().empty() ? named_by_branch : workspace.pair());
  const bool would_share_a_name = pairing.pair == unnamed_pair && workspace.has_repository() &&
                                  workspace.git().settings().contains("remote.origin.url");
  if (would_share_a_name)
    throw Error("this clone has a remote, so it needs your initials: run " +
                kata_command("start --here --pair ab-cd"));
  return {workspace.root(), "Adopted", adopt_workspace(workspace, pairing)};
}

Started start_in_a_folder(const Invocation& invocation) {
  if (!invocation.has("EXERCISE"))
    throw Error("which exercise? See " + kata_command("list") + ", or run " + kata_command("start bowling"));
  const Exercise exercise = Catalogue().exercise(invocation.text("EXERCISE"));
  require_pair_name(invocation.text("--pair", unnamed_pair));
  const fs::path root = folder_to_start_in(exercise.name, invocation);
  if (is_workspace_for(root, exercise.name, invocation)) {
    const Workspace workspace(root);
    if (!invocation.has("--remote") && !invocation.has("--no-share")) return {root, "Reopened", {}};
    return {root, "Reopened", adopt_workspace(workspace, pairing_in(invocation, workspace.pair()))};
  }
  if (has_files(root)) {
    throw Error(root.string() + " already has files, which stay as they are: name a new folder, as in " +
                kata_command("start " + exercise.name + " NEW-FOLDER"));
  }
  return {
      root, "Started",
      start_workspace(root, exercise.name, pairing_in(invocation, unnamed_pair), workspace_files(exercise))};
}

int run_start(const Invocation& invocation) {
  const Started started = invocation.has("--here") ? start_here(invocation) : start_in_a_folder(invocation);
  const Workspace workspace(started.root);
  furnish(workspace.root(), exercise_of(workspace));
  const std::string folder = proximate(workspace.root());
  report(invocation,
         {{"workspace", workspace.root()},
          {"exercise", workspace.exercise()},
          {"pair", workspace.pair()},
          {"branch", workspace.branch()}},
         {started.what + " " + workspace.exercise() + (folder == "." ? " here" : " in " + folder) +
          ", on the branch " + workspace.branch() + "."});
  for (const auto& note : started.notes)
    tell(invocation, note, note.starts_with("Warning") ? Tone::amber : Tone::plain);

  const std::string next = (folder == "." ? "" : "cd " + shell_word(folder) + " && ") + "./kata watch";
  if (invocation.has("--watch")) {
    fs::current_path(workspace.root());
    // The watch screen covers what was printed, so it says it again.
    const Words notice =
        Words{"Open " + workspace.root().string() + " in your editor, and read its README.md."} +
        started.notes;
    if (is_terminal(stdout)) {
      watch(invocation, joined(notice, "\n"));
    } else {
      test_command().run(invocation);
    }
  }
  tell(invocation, "The rules are in README.md there. Next: " + next, Tone::strong);
  return done;
}

}  // namespace

Subcommand start_command() {
  return {"start",
          "Make a workspace for an exercise, or reopen it",
          {{"EXERCISE", "A name from kata list"},
           {"DIR", "A new or empty folder (default: the exercise's name, under dojo/ in a checkout)"},
           {"--pair", "Your initials, such as ab-cd", "NAME"},
           {"--remote", "The room: a git remote that you share with your partner", "URL"},
           {"--no-share", "Keep your runs from the room"},
           {"--here", "Adopt this clone of a starter branch"},
           {"--watch", "Then watch it; without a terminal, test it once"}},
          {"kata start bowling", "kata start tennis --pair ab-cd --remote git@example.org:room.git",
           "kata start --here --pair ab-cd"},
          run_start};
}

}  // namespace kata
