#include <fmt/format.h>

#include "adapters/cmake/cmake_build.hpp"
#include "adapters/exercises/catalogue.hpp"
#include "adapters/os/machine.hpp"
#include "adapters/os/terminal.hpp"
#include "cli/open_workspace.hpp"
#include "cli/starting.hpp"
#include "model/files/snapshot.hpp"
#include "text/text.hpp"
#include "views/views.hpp"
#include "workspace/workspace.hpp"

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

  const std::string verb = Strings{"Started", "Reopened", "Adopted"}.at(static_cast<int>(started.how));
  const std::string folder = proximate(local.root());
  output.report({{{"workspace", local.root()},
                  {"exercise", manifest.exercise},
                  {"pair", manifest.pair},
                  {"branch", manifest.branch()}},
                 {verb + " " + manifest.exercise + (folder == "." ? " here" : " in " + folder) +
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

// Partners' folders may have different names, but their projects do not.
std::string name_for(const std::string& root, const StartOptions& options) {
  std::string title = options.exercise;
  if (title.empty()) title = project_name_in(read_text(root + "/CMakeLists.txt").value_or(""));
  const std::string name = as_exercise_name(title.empty() ? file_name_of(root) : title);

  // The room must not mix it up with one of ours.
  const bool is_taken = Catalogue().has(lowercase(name)) || lowercase(name) == "blank";
  return is_taken ? "own-" + name : name;
}

Manifest with_what_was_typed(Manifest manifest, const StartOptions& options) {
  if (!options.choice.is_empty()) {
    if (manifest.kind != ProjectKind::cmake || !options.command.empty())
      throw Error(
          "--preset, -D and --target are for a CMake project that is adopted without a command: leave them "
          "out");
    if (const auto mistake = mistake_in(options.choice))
      throw Error("the list of " + mistake->first + " " + mistake->second);
    manifest.choice = options.choice;
  }
  if (options.command.empty()) return manifest;
  if (manifest.kind == ProjectKind::recipe)
    throw Error("this is an exercise's workspace, which the coach builds itself: leave out the command");
  manifest.kind = ProjectKind::command;
  manifest.command = options.command;
  return manifest;
}

Started adopt_this_folder(const StartOptions& options) {
  const std::string root = fs::current_path();
  const Pairing pairing = options.pairing(unnamed_pair);
  if (options.command.empty() && !fs::exists(root + "/CMakeLists.txt"))
    throw Error(
        "there is no kata.toml or CMakeLists.txt here: go to the project's folder, or say how it is tested, "
        "as in " +
        spelling()("start --here -- make test"));

  const Manifest manifest = with_what_was_typed({name_for(root, options), "", ProjectKind::cmake}, options);
  make_the_repository(root, manifest);
  LocalWorkspace local(root, manifest, warn);
  Change::follow_the_owner(local.workspace());
  Workspace workspace = local.workspace();
  workspace.manifest.folder = folder_name_for_the_build(root, workspace.disk.files());
  return {root, Started::How::adopted, adopt_folder(workspace, local.room(), pairing)};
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

std::string folder_name_for_the_build(const std::string& root, const Snapshot& files) {
  const auto takes_a_last_name = [](const auto& file) {
    const bool is_cmake = file_name_of(file.first) == "CMakeLists.txt" || ending_of(file.first) == ".cmake";
    const Strings calls = is_cmake ? split(on_one_line(file.second.text), ')') : Strings{};
    return std::ranges::any_of(calls, [](const std::string& call) {
      const bool is_about_a_folder = contains_any(call, {"SOURCE_DIR", "LIST_DIR"});
      return is_about_a_folder && contains_any(lowercase(call), {"get_filename_component", "cmake_path"}) &&
             contains_any(call, {" NAME", " FILENAME", " STEM"});
    });
  };
  const std::string name = file_name_of(root);
  return !name.starts_with('.') && std::ranges::any_of(files, takes_a_last_name) ? name : "";
}

Started start_here(const StartOptions& options) {
  const auto root = workspace_around_here();
  if (!root) return adopt_this_folder(options);
  if (!options.exercise.empty())
    throw Error("--here takes the exercise from kata.toml: run " + spelling()("start --here"));

  const Manifest stored = manifest_at(*root);
  const Manifest manifest = with_what_was_typed(stored, options);
  make_the_repository(*root, manifest);
  LocalWorkspace local(*root, manifest, warn);
  const Workspace& workspace = local.workspace();
  Change::follow_the_owner(workspace);
  const Branch::State branch = workspace.branch.state();
  const Pairing pairing = options.pairing(stored.pair.empty() ? pair_of_branch(branch.name) : stored.pair);

  // A kata.toml may have come with the folder, from its owner's repository.
  if (stored.kind != ProjectKind::recipe && branch.head.empty())
    return {*root, Started::How::adopted, adopt_folder(workspace, local.room(), pairing)};

  if (pairing.pair == unnamed_pair && !local.room().address().empty())
    throw Error("this clone has a remote, so it needs your initials: run " +
                spelling()("start --here --pair ab-cd"));
  if (workspace.manifest.text() != stored.text()) Change(workspace).store_the_manifest();
  return {*root, Started::How::adopted, adopt_workspace(workspace, local.room(), pairing)};
}

}  // namespace kata
