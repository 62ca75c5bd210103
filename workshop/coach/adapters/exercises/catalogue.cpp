#include "adapters/exercises/catalogue.hpp"

#include <fmt/format.h>

#include "adapters/os/machine.hpp"
#include "adapters/os/process.hpp"
#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string steps_as_markdown(const Exercise& exercise) {
  std::string text;
  for (int number = 1; number <= exercise.step_count(); ++number) {
    if (exercise.hides_later_steps && number > 1)
      return text + "\nThe next steps are a surprise. `./kata step` shows each one when you get there.\n";
    const Step& step = exercise.step(number);
    text += fmt::format("{}. {}\n", number, step.goal);
    if (step.declares.empty()) continue;
    text += "\n    ```cpp\n    " + replaced(step.declares, "\n", "\n    ") + "\n    ```\n\n";
  }
  return text;
}

// An exercise's page may have a part that leads to its solution, with links that only work where the page is.
std::string rules_on(const std::string& page) {
  const std::string begin = "<!-- not in a workspace -->";
  const std::string rest = text_after(text_after(page, begin), "<!-- end -->");
  return trimmed(trimmed(text_before(page, begin)) + "\n\n" + trimmed(rest));
}

const std::string blank_name = "blank";

Exercise blank_kata() {
  const Snapshot files = texts_in(data_folder() / "workshop/katas/blank");
  return {.name = blank_name,
          .title = "A blank kata",
          .readme = data_text("workshop/katas/blank/README.md"),
          .starter = within(files, code_folders)};
}

bool may_hold_exercises(const fs::path& folder) {
  std::error_code unreadable;
  const std::string name = folder.filename();
  return is_directory(folder, unreadable) && !name.starts_with('.') && folder != data_folder() / "workshop" &&
         !includes({"node_modules", "dojo", "build", "steps", "starter", "solution"}, name) &&
         !exists(folder / "kata.toml", unreadable) && !exists(folder / "CMakeCache.txt", unreadable);
}

}  // namespace

Snapshot workspace_for(const Exercise& exercise) {
  Snapshot files = read_tree(data_folder() / "workshop/coach/files/workspace");
  // Under their real names, these would govern the template's own folder.
  for (const std::string name : {"gitignore", "gitattributes"})
    files["." + name] = files.extract(name).mapped();
  const auto fill_in = [&](const std::string& path, const std::string& blank, const std::string& text) {
    files[path].text = replaced(files[path].text, "@" + blank + "@", text);
  };
  fill_in("CMakeLists.txt", "packages", '"' + joined(exercise.packages, ";") + '"');
  if (exercise.steps.empty()) {
    std::string& readme = files["README.md"].text;
    readme = text_before(readme, "## Steps") + text_after(readme, "@steps@\n");
  }
  fill_in("README.md", "flat", flattened(exercise.name));
  fill_in("README.md", "steps", steps_as_markdown(exercise));
  fill_in("README.md", "declares", exercise.declares);
  fill_in("README.md", "rules", rules_on(exercise.readme));
  files[Manifest::path] = {Manifest{exercise.name}.text()};
  return overlaid(files, exercise.first_code());
}

void add_link_and_assets(const fs::path& root, const Exercise& exercise, const fs::path& exercise_folder) {
  const auto link = symlink_status(root / "kata");
  if (!exists(link) || is_symlink(link)) replace_file(root / "kata", {this_program(), File::Kind::link});
  for (const auto& asset : exercise.assets) {
    if (!has_files(root / "assets" / asset))
      write_tree(root / "assets" / asset, read_tree(exercise_folder / "assets" / asset));
  }
}

Snapshot scaffold_files(const std::string& name) {
  const auto filled_in = [&](const std::string& text) {
    return replaced(replaced(text, "@name@", name), "NAME", replaced(lowercase(name), "-", "_"));
  };
  Snapshot files;
  // With its real names, the scaffold would be listed as an exercise.
  for (const auto& [path, file] : read_tree(data_folder() / "workshop/coach/files/exercise"))
    files[filled_in(replaced(path, ".toml.in", ".toml"))] = {filled_in(file.text)};
  return files;
}

Catalogue::Catalogue(Bugs bugs) : bugs_(bugs) {
  search(data_folder(), "", 0);
  for (const auto& path : split(environment("KATA_PATH"), ':')) {
    std::error_code missing;
    const fs::path folder = fs::canonical(path, missing);
    if (!missing) search(folder, exists(folder / "exercise.toml") ? folder.filename().string() : "", 0);
  }
  // Last, so that a facilitator's own fizzbuzz stays theirs.
  search(data_folder() / "workshop/katas", "", 0);
}

void Catalogue::search(const fs::path& folder, const std::string& name, int depth) {
  std::error_code unreadable;
  if (exists(folder / "exercise.toml", unreadable)) folders_.emplace(name, folder);
  if (depth == 4) return;
  for (const auto& child : entries_of(folder)) {
    if (may_hold_exercises(child)) search(child, name / child.filename(), depth + 1);
  }
}

Exercise Catalogue::exercise(const std::string& name) const {
  const std::string typed = name.ends_with('/') ? name.substr(0, name.size() - 1) : name;
  if (has(typed)) return exercise(typed, {});
  for (const auto& [known, folder] : folders_) {
    if (lowercase(flattened(known)) == lowercase(flattened(typed))) return exercise(known, {});
  }
  if (lowercase(typed) == blank_name) return blank_kata();
  const auto near_miss = std::ranges::find_if(
      folders_, [&](const auto& known) { return known.first.ends_with("/" + lowercase(typed)); });
  if (near_miss != folders_.end())
    throw Error("there is no exercise '" + name + "': type " + near_miss->first);
  throw Error("there is no exercise '" + name + "': see " + spelling()("list") +
              ", or add its folder to KATA_PATH");
}

Exercise Catalogue::exercise(const std::string& name, const Names& users) const {
  if (!has(name) || includes(users, name))
    throw Error((folders_.at(users.back()) / "exercise.toml").string() + ": it builds on '" + name +
                "', which " + (has(name) ? "builds on it in turn" : "is not an exercise") +
                ": fix `uses` or `shared_tests`");
  if (!is_exercise_name(name))
    throw Error(folders_.at(name).string() + ": rename this folder, using only letters, digits, - and _");
  Exercise found = read_exercise(name, folders_.at(name), bugs_);
  for (const auto& used_name : found.uses) {
    const Exercise used = exercise(used_name, users + Names{name});
    found.given = overlaid(used.given, found.given);
    for (const auto& [path, file] : within(used.solution, {"src/"})) {
      if (path != pairs_main) found.given.emplace("given" + path.substr(path.find('/')), file);
    }
    found.packages = found.packages + used.packages;
  }
  if (found.is_refactoring) {
    const Exercise shared = exercise(found.shares_tests_of, users + Names{name});
    found.shared_tests = without(within(shared.solution, {"tests/"}), {"tests/test_list.md"});
    found.hidden_tests = overlaid(shared.hidden_tests, found.hidden_tests);
  }
  return found;
}

bool Catalogue::is_built_in(const Exercise& exercise) const {
  // A facilitator's own may lie in the checkout too, but not among those that are installed with it.
  if (folder_of(exercise) == data_folder() / "workshop/katas" / exercise.name) return true;
  const fs::path top = data_folder() / text_before(exercise.name, "/");
  return !has(exercise.name) || (folder_of(exercise) == data_folder() / exercise.name &&
                                 includes(split(KATA_BUILT_IN, ' '), top.filename().string()));
}

Snapshot recorded_files_in(const fs::path& folder) {
  Snapshot files;
  for (const std::string part :
       {"starter/src/", "starter/tests/", "solution/src/", "solution/tests/", "steps/", "route/"})
    files.merge(moved_to(part, read_tree(folder / part)));
  return files;
}

Catalogue::Contents Catalogue::contents() const {
  Contents contents;
  for (const auto& [name, folder] : folders_) {
    try {
      contents.exercises.push_back(exercise(name, {}));
    } catch (const Error& mistake) {
      if (!includes(contents.mistakes, mistake.what())) contents.mistakes.emplace_back(mistake.what());
    }
  }
  // The two main katas come first.
  std::stable_partition(contents.exercises.begin(), contents.exercises.end(), [](const Exercise& exercise) {
    return includes(split(KATA_BUILT_IN, ' '), text_before(exercise.name, "/"));
  });
  return contents;
}

}  // namespace kata
