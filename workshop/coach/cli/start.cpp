

#include <fmt/format.h>
#include "adapters/os/machine.hpp"
#include "adapters/os/terminal.hpp"
#include "cli/open_workspace.hpp"
#include "cli/starting.hpp"
#include "text/strings.hpp"
#include "views/views.hpp"

namespace kata {
namespace {

struct TypedStart : StartOptions {
  bool is_here = false;
  bool then_watches = false;
};

Exit watch_in(const fs::path& root, const Lines& notes, const Output& output) {
  fs::current_path(root);
  // The watch screen covers what was printed, so it says it again.
  const Lines notice =
      Lines{"Open " + root.string() +
            (exists(root / "README.md") ? " in your editor, and read its README.md." : " in your editor.")} +
      notes;
  return is_terminal(stdout) ? keep_watching({.notice = plain_text_of(notice)}, output)
                             : test_once({}, output);
}

Lines offer_of_parts(const LocalWorkspace& local, const Spelling& kata) {
  if (!local.workspace().manifest.choice.is_empty()) return {};
  Lines lines;
  const auto error = error_from(
      [&] {
        lines = offer_of(OpenWorkspace({}, local.root()).project().parts_of(local.workspace().disk.inputs()),
                         kata);
      },
      kata);
  return error ? Lines{{"Warning: " + error->words, Tone::amber}} : lines;
}

Exit run_start(const TypedStart& options, const Output& output) {
  const Started started = options.is_here ? start_here(options) : start_exercise(options);
  const LocalWorkspace local(started.root);
  const Manifest& manifest = local.workspace().manifest;
  const Lines lacks = complete_workspace(started.root, output.kata);

  const std::string folder = proximate(local.root());
  output.report({{{"workspace", local.root()},
                  {"exercise", manifest.exercise},
                  {"pair", manifest.pair},
                  {"branch", manifest.branch()}},
                 {verb_for(started) + " " + manifest.exercise + (folder == "." ? " here" : " in " + folder) +
                  ", on the branch " + manifest.branch() + "."}});
  const Lines notes = notes_on(started, manifest.pair, output.kata) + lacks +
                      (options.is_here ? offer_of_parts(local, output.kata) : Lines{});
  if (started.round)
    output.tell(summary_of(started.round->round, started.round->left_at(SystemClock().now())), Tone::strong);
  output.tell(notes);

  // An adopted folder gets no link to the coach.
  const Spelling unless_linked =
      folder == "." || output.kata.program == "kata" ? output.kata : Spelling{shell_word(this_program())};
  const bool is_linked = is_symlink(local.root() / "kata");
  const Spelling there = is_linked ? Spelling{"./kata"} : unless_linked;
  const std::string next =
      fmt::format("{}Next: {}{}", is_linked ? "The rules are in README.md there. " : "",
                  folder == "." ? "" : "cd " + shell_word(folder) + " && ", there("watch"));
  const Exit exit =
      options.then_watches ? watch_in(local.root(), notes, {output.wants_json, there}) : Exit::done;
  if (!options.then_watches || !is_terminal(stdout)) output.tell(next, Tone::strong);
  return exit;
}

void declare_the_choice(CLI::App& parser, CLI::Option* here, Choice& choice) {
  parser.add_option("--preset", choice.preset, "Configure the project with this preset of its own")
      ->type_name("NAME")
      ->needs(here);
  parser.add_option("-D", choice.options, "Set one of its CMake options; may be repeated")
      ->type_name("NAME=VALUE")
      ->take_all()
      ->allow_extra_args(false)
      ->needs(here);
  parser.add_option("--target", choice.targets, "Build and test only this target; may be repeated")
      ->type_name("NAME")
      ->take_all()
      ->allow_extra_args(false)
      ->needs(here);
}

}  // namespace

void declare_start(Commands& commands) {
  const auto typed = std::make_shared<TypedStart>();
  const auto run = [typed, &commands](const Output& output) {
    typed->command = commands.command_to_adopt();
    return run_start(*typed, output);
  };
  CLI::App& parser = commands.add(
      {"start",
       "Make a workspace for an exercise, adopt a folder, or reopen either",
       {"kata start bowling", "kata start tennis --pair ab-cd --remote git@example.org:room.git",
        "kata start blank fizzbuzz", "kata start --here",
        "kata start --here -D WITH_CATCH2=OFF --target unit_tests", "kata start --here -- make test"}},
      run);
  TypedStart& options = *typed;
  parser.add_option("EXERCISE", options.exercise,
                    "A name from kata list, or blank (default: that of the room's round)");
  parser.add_option("DIR", options.folder,
                    "A new or empty folder (default: the exercise's name, under dojo/ in a checkout)");
  parser.add_option("--pair", options.pair, "Your initials, such as ab-cd")->type_name("NAME");
  parser.add_option("--remote", options.remote, "The room: a git remote that you share with your partner")
      ->type_name("URL");
  parser.add_option("--fallback", options.fallback, "The exercise when none is named and there is no round")
      ->type_name("NAME");
  parser.add_flag("--no-share", options.keeps_journal_private, "Keep your runs from the room");
  CLI::Option* here = parser.add_flag(
      "--here", options.is_here,
      "Adopt this folder: its CMake project, the command after --, or a clone of a starter branch");
  declare_the_choice(parser, here, options.choice);
  parser.add_flag("--watch", options.then_watches, "Then watch it; without a terminal, test it once");
}

}  // namespace kata
