#include "adapters/exercises/catalogue.hpp"

#include <fmt/format.h>

#include "adapters/git/git.hpp"
#include "adapters/os/machine.hpp"
#include "formats/workspace_format.hpp"
#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

TomlTable table_in(const fs::path& path) {
  const auto file = read_through_links(path);
  if (!file || !file->has_content())
    throw Error(path.string() + ": cannot be read, or is over 8 MiB: check the file and its permissions");
  return TomlTable::parse(path, file->text, 2);
}

// Nothing else there is read: the folder may also be a CMake project that someone has built.
Snapshot code_in(const fs::path& folder) {
  return overlaid(moved_to("src/", texts_in(folder / "src")), moved_to("tests/", texts_in(folder / "tests")));
}

// What every check of the exercise may include.
Snapshot headers_for_checks(const fs::path& steps_folder) {
  Snapshot headers = {{"tests/example.hpp", {data_text("workshop/coach/files/checks/example.hpp")}}};
  for (const auto& entry : entries_of(steps_folder)) {
    if (entry.extension() == ".hpp")
      headers["tests/" + entry.filename().string()] = {read_text(entry).value_or("")};
  }
  return headers;
}

Step step_from(const TomlTable& table, int format, const fs::path& steps_folder) {
  table.allow_only({"name", "goal", "hints", "declares", "confirms", "removes"});
  const fs::path folder = steps_folder / table.text("name");
  const auto check = read_text(folder / "check.cpp");
  if (!check) throw table.mistake("name", "needs the file " + (folder / "check.cpp").string());
  Step step{.name = table.text("name"),
            .goal = trimmed(table.text("goal")),
            .hints = table.texts("hints"),
            .declares = trimmed(table.text_or("declares", "")),
            .confirms = table.flag("confirms"),
            // No pair sees a check, so it may leave out this include.
            .check = {{"tests/check.cpp",
                       {"#include <gmock/gmock.h>\n#line 1\n" + replaced(*check, "\xEF\xBB\xBF", "")}}},
            .removes = table.texts("removes")};
  if (step.hints.empty()) throw table.mistake("hints", "needs at least one hint");
  if (format == 1 && !is_directory(folder / "red"))
    throw table.mistake("name", "needs its test in " + (folder / "red/tests").string());
  return step;
}

Bug bug_from(const TomlTable& table, const Exercise& exercise) {
  table.allow_only({"step", "says", "file", "find", "replace"});
  const auto step =
      std::ranges::find_if(exercise.steps, [&](const Step& each) { return each.name == table.text("step"); });
  if (step == exercise.steps.end()) throw table.mistake("step", "must be the name of one of the steps");
  const auto file = exercise.solution.find(table.text("file"));
  if (file == exercise.solution.end())
    throw table.mistake("file", "must be a file of solution/, as in src/a.cpp");
  const std::string& text = file->second.text;
  const std::string find = table.text("find");
  if (!contains(text, find) || text.find(find) != text.rfind(find))
    throw table.mistake("find", "must occur exactly once in solution/" + file->first);
  return {.step = static_cast<int>(step - exercise.steps.begin()) + 1,
          .says = table.text("says"),
          .files = {{file->first, {replaced(text, find, table.text("replace"))}}}};
}

void read_description(const TomlTable& table, Exercise& exercise) {
  table.allow_only({"format", "title", "kind", "minutes", "declares", "uses", "packages", "assets",
                    "assets_command", "shared_tests", "hide_shared_tests", "hide_later_steps", "hints",
                    "steps", "bugs", "equivalents"});
  exercise.title = table.text("title");
  const std::string kind = lowercase(trimmed(table.text("kind")));
  exercise.is_refactoring = kind == "refactoring";
  if (kind != "tdd" && !exercise.is_refactoring) throw table.mistake("kind", "must be tdd or refactoring");
  exercise.minutes = table.positive_number("minutes");
  exercise.declares = trimmed(table.text_or("declares", ""));
  exercise.uses = table.texts("uses");
  exercise.packages = table.texts("packages");
  exercise.assets = table.texts("assets");
  exercise.assets_command = table.text_or("assets_command", "");
  exercise.shares_tests_of = exercise.is_refactoring ? table.text("shared_tests") : "";
  exercise.hides_shared_tests = table.flag("hide_shared_tests");
  exercise.hides_later_steps = table.flag("hide_later_steps");
  exercise.hints = table.texts("hints");
}

void read_faults(const TomlTable& table, Exercise& exercise) {
  for (const auto& bug : table.tables("bugs")) exercise.bugs.push_back(bug_from(bug, exercise));
  for (const auto& mutant : table.tables("equivalents")) {
    mutant.allow_only({"was", "now", "reason"});
    exercise.equivalents.push_back({mutant.text("was"), mutant.text("now"), mutant.text("reason")});
  }
}

Snapshot patches_in(const fs::path& folder) {
  Snapshot files = texts_in(folder);
  std::erase_if(files, [](const auto& file) { return !lowercase(file.first).ends_with(".patch"); });
  return files;
}

void read_what_format_2_adds(const fs::path& folder, Exercise& exercise) {
  exercise.route = read_text(folder / "ROUTE.md").value_or("");
  exercise.hidden_tests = moved_to("tests/", texts_in(folder / "hidden"));
  const Snapshot headers = headers_for_checks(folder / "steps");
  for (Step& step : exercise.steps) step.check = overlaid(headers, step.check);
  exercise.has_moves = !patches_in(folder / "steps").empty() || !patches_in(folder / "route").empty();
}

fs::path folder_of_step(const Exercise& exercise, int step, const fs::path& folder) {
  return step == 0 ? folder / "route" : folder / "steps" / exercise.step(step).name;
}

Moves moves_as_whole_files(const Exercise& exercise, const fs::path& folder) {
  Moves moves;
  Snapshot code = exercise.first_code();
  for (int number = 1; number <= exercise.step_count(); ++number) {
    const Step& step = exercise.step(number);
    for (const auto kind : {Move::Kind::red, Move::Kind::green, Move::Kind::refactor}) {
      const fs::path files = folder_of_step(exercise, number, folder) / name_of(kind);
      if (!is_directory(files)) continue;
      code = overlaid(code, within(texts_in(files), {"src/", "tests/"}));
      moves.push_back({number, step.confirms && kind == Move::Kind::red ? Move::Kind::confirm : kind,
                       step.goal, "", code});
    }
    moves.back().code = code = without(code, step.removes);
  }
  return moves;
}

Moves moves_as_patches(const Exercise& exercise, const fs::path& folder) {
  Moves moves;
  std::vector<Patch> patches;
  for (int step = 0; step <= exercise.step_count(); ++step) {
    const fs::path place = folder_of_step(exercise, step, folder);
    const Snapshot files = patches_in(place);
    if (step > 0 && files.empty())
      throw Error(place.string() +
                  " has no moves: add 01-red.patch, or record them from the solution branch");
    for (const auto& [name, file] : files) {
      const auto kind = move_kind_named(text_before(text_after(name, "-"), "."));
      if (!kind)
        throw Error((place / name).string() +
                    ": name a move as in 01-red.patch, with red, green, refactor or confirm");
      moves.push_back(with_reasons({step, *kind}, text_before("\n" + file.text, "\ndiff --git ")));
      patches.push_back({place / name, file.text.ends_with('\n') ? file.text : file.text + "\n"});
    }
  }
  auto states = states_after(patches, exercise.first_code());
  for (std::size_t at = 0; at < moves.size(); ++at) moves[at].code = std::move(states[at]);
  return moves;
}

void write_code(const fs::path& folder, const Snapshot& code) {
  const Paths folders = {"src/", "tests/"};
  for (const auto& path : paths_of(within(texts_in(folder), folders))) remove(folder / path);
  write_tree(folder, within(code, folders));
}

}  // namespace

Snapshot texts_in(const fs::path& folder) {
  Snapshot files = read_tree(folder, is_editor_litter);
  for (auto& [path, file] : files) file = {replaced(file.text, "\r\n", "\n")};
  return files;
}

Exercise read_exercise(const std::string& name, const fs::path& folder, Bugs bugs) {
  const TomlTable table = table_in(folder / "exercise.toml");
  Exercise exercise{name, table.positive_number("format")};
  read_description(table, exercise);
  exercise.readme = read_text(folder / "README.md").value_or("# " + exercise.title);
  exercise.starter = code_in(folder / "starter");
  exercise.solution = code_in(folder / "solution");
  exercise.given = moved_to("given/", texts_in(folder / "given"));
  for (const auto& step : table.tables("steps"))
    exercise.steps.push_back(step_from(step, exercise.format, folder / "steps"));
  if (exercise.steps.empty()) throw table.mistake("steps", "is missing: add a [[steps]] section");
  if (exercise.format > 1) read_what_format_2_adds(folder, exercise);
  if (bugs == Bugs::unread) return exercise;
  read_faults(table, exercise);
  if (exercise.format > 1 && exists(folder / "bugs.toml")) {
    const TomlTable faults = table_in(folder / "bugs.toml");
    faults.allow_only({"format", "bugs", "equivalents"});
    read_faults(faults, exercise);
  }
  return exercise;
}

Moves read_moves(const Exercise& exercise, const fs::path& folder) {
  if (!exercise.has_moves) return {};
  return exercise.format == 1 ? moves_as_whole_files(exercise, folder) : moves_as_patches(exercise, folder);
}

void write_moves(const Exercise& exercise, const Moves& moves, const fs::path& folder) {
  std::vector<Snapshot> states;
  for (const Move& move : moves) states.push_back(move.code);
  const auto diffs = diffs_leading_to(states, exercise.first_code());
  for (int step = 0; step <= exercise.step_count(); ++step) {
    const fs::path place = folder_of_step(exercise, step, folder);
    for (const auto& name : paths_of(patches_in(place))) remove(place / name);
    for (std::size_t at = 0, number = 0; at < moves.size(); ++at) {
      if (moves[at].step == step)
        write_file(place / fmt::format("{:02}-{}.patch", ++number, name_of(moves[at].kind)),
                   {reasons_of(moves[at]) + "\n" + diffs[at]});
    }
  }
  write_code(folder / "starter", exercise.starter);
  if (!exercise.is_refactoring) write_code(folder / "solution", moves.back().code);
}

}  // namespace kata
