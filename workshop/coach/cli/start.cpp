#include "adapters/exercises/workspace_files.hpp"
#include "adapters/git/remote.hpp"
#include "adapters/os/installation.hpp"
#include "adapters/os/terminal.hpp"
#include "cli/loop.hpp"
#include "text/lists.hpp"
#include "views/pairing_view.hpp"

namespace kata {
namespace {

struct StartOptions {
  std::string exercise;
  std::optional<std::string> folder;
  std::optional<std::string> pair;
  std::optional<std::string> remote;
  bool keeps_journal_private = false;
  bool is_here = false;
  bool then_watches = false;
};

struct Started {
  fs::path root;
  std::string verb;
  Arrival arrival{};
};

Pairing pairing_in(const StartOptions& options, const std::string& usual_pair) {
  const std::string pair = options.pair.value_or(usual_pair);
  require_pair_name(pair);
  if (options.remote && pair == unnamed_pair)
    throw Error("a room tells pairs apart by name: add your initials, as in --pair ab-cd");
  return {pair, options.remote ? remote_address(*options.remote) : "", !options.keeps_journal_private};
}

bool is_workspace_for(const fs::path& folder, const std::string& exercise, const StartOptions& options) {
  if (!exists(folder / Manifest::path)) return false;
  const Manifest found = manifest_at(folder);
  return found.exercise == exercise && !found.pair.empty() &&
         lowercase(options.pair.value_or(found.pair)) == lowercase(found.pair);
}

fs::path folder_to_start_in(const std::string& exercise, const StartOptions& options) {
  if (options.folder) return *options.folder;
  const auto around = workspace_around_here();
  if (around && is_workspace_for(*around, exercise, options)) return *around;
  const fs::path here = around ? around->parent_path() : fs::current_path();
  const bool is_in_checkout = exists(data_folder() / "Makefile") &&
                              !relative(fs::current_path(), data_folder()).string().starts_with("..");
  fs::path usual = (is_in_checkout ? data_folder() / "dojo" : here) / flattened(exercise);
  if (!options.pair || is_workspace_for(usual, exercise, options)) return usual;
  const fs::path own = usual.string() + "-" + *options.pair;
  return has_files(usual) || has_files(own) ? own : usual;
}

Started start_here(const StartOptions& options, const Spelling& kata) {
  if (!options.exercise.empty())
    throw Error("--here takes the exercise from kata.toml: run " + kata("start --here"));
  if (const Git git(required_workspace()); !git.has_repository()) git.initialize();
  Desk desk;
  const std::string named = desk.workspace().manifest.pair;
  const Pairing pairing =
      pairing_in(options, named.empty() ? pair_of_branch(desk.workspace().branch.state().name) : named);
  if (pairing.pair == unnamed_pair && !desk.room().address().empty())
    throw Error("this clone has a remote, so it needs your initials: run " +
                kata("start --here --pair ab-cd"));
  return {desk.root(), "Adopted", adopt_workspace(desk.workspace(), desk.room(), pairing)};
}

Started reopen(const fs::path& root, const StartOptions& options) {
  if (!options.remote && !options.keeps_journal_private) return {root, "Reopened"};
  Desk desk(root);
  return {
      root, "Reopened",
      adopt_workspace(desk.workspace(), desk.room(), pairing_in(options, desk.workspace().manifest.pair))};
}

Started start_in_a_folder(const StartOptions& options, const Catalogue& catalogue, const Spelling& kata) {
  if (options.exercise.empty())
    throw Error("which exercise? See " + kata("list") + ", or run " + kata("start bowling"));
  const Exercise exercise = catalogue.exercise(options.exercise);
  require_pair_name(options.pair.value_or(unnamed_pair));
  const fs::path root = folder_to_start_in(exercise.name, options);
  if (is_workspace_for(root, exercise.name, options)) return reopen(root, options);
  if (has_files(root))
    throw Error(root.string() + " already has files, which stay as they are: name a new folder, as in " +
                kata("start " + exercise.name + " NEW-FOLDER"));
  const Pairing pairing = pairing_in(options, unnamed_pair);
  create_directories(root);
  Git(canonical(root)).initialize();
  Desk desk(root, {exercise.name}, warn);
  return {root, "Started",
          start_workspace(desk.workspace(), desk.room(), pairing, catalogue.workspace_for(exercise))};
}

void watch_in(const fs::path& root, const Lines& notes, const Output& output) {
  fs::current_path(root);
  // The watch screen covers what was printed, so it says it again.
  const Lines notice = Lines{"Open " + root.string() + " in your editor, and read its README.md."} + notes;
  is_terminal(stdout) ? keep_watching({.notice = plain_text_of(notice)}, output) : test_once({}, output);
}

Exit run_start(const StartOptions& options, const Output& output) {
  const Catalogue catalogue;
  const Started started =
      options.is_here ? start_here(options, output.kata) : start_in_a_folder(options, catalogue, output.kata);
  const Desk desk(started.root);
  const Manifest& manifest = desk.workspace().manifest;
  const Exercise exercise = catalogue.exercise(manifest.exercise);
  furnish(desk.root(), exercise, catalogue.folder_of(exercise));
  const std::string folder = proximate(desk.root());
  output.report({{{"workspace", desk.root()},
                  {"exercise", manifest.exercise},
                  {"pair", manifest.pair},
                  {"branch", manifest.branch()}},
                 {started.verb + " " + manifest.exercise + (folder == "." ? " here" : " in " + folder) +
                  ", on the branch " + manifest.branch() + "."}});
  const Lines notes = lines_for(started.arrival, manifest.pair, output.kata);
  output.tell(notes);
  const auto inform_editors = [&] {
    write_compile_commands(desk.root(), desk.workspace().disk.inputs(), exercise.packages);
  };
  if (const auto stop = what_stops(inform_editors, output.kata))
    output.tell("Warning: " + stop->words, Tone::amber);
  if (options.then_watches) watch_in(desk.root(), notes, {output.wants_json, {"./kata"}});
  output.tell("The rules are in README.md there. Next: " +
                  (folder == "." ? "" : "cd " + shell_word(folder) + " && ") + "./kata watch",
              Tone::strong);
  return Exit::done;
}

}  // namespace

void declare_start(Commands& commands) {
  auto [parser, options] =
      commands.add({"start",
                    "Make a workspace for an exercise, or reopen it",
                    {"kata start bowling", "kata start tennis --pair ab-cd --remote git@example.org:room.git",
                     "kata start --here --pair ab-cd"}},
                   run_start);
  parser.add_option("EXERCISE", options.exercise, "A name from kata list");
  parser.add_option("DIR", options.folder,
                    "A new or empty folder (default: the exercise's name, under dojo/ in a checkout)");
  parser.add_option("--pair", options.pair, "Your initials, such as ab-cd")->type_name("NAME");
  parser.add_option("--remote", options.remote, "The room: a git remote that you share with your partner")
      ->type_name("URL");
  parser.add_flag("--no-share", options.keeps_journal_private, "Keep your runs from the room");
  parser.add_flag("--here", options.is_here, "Adopt this clone of a starter branch");
  parser.add_flag("--watch", options.then_watches, "Then watch it; without a terminal, test it once");
}

}  // namespace kata
