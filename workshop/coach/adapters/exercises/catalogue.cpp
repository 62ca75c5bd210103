#include "adapters/exercises/catalogue.hpp"

#include "adapters/exercises/exercise_folder.hpp"
#include "adapters/exercises/move_files.hpp"
#include "adapters/exercises/workspace_files.hpp"
#include "adapters/os/installation.hpp"
#include "adapters/os/process.hpp"
#include "model/code.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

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

Catalogue::Catalogue() {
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
  const auto near_miss = std::find_if(folders_.begin(), folders_.end(), [&](const auto& known) {
    return known.first.ends_with("/" + lowercase(typed));
  });
  if (near_miss != folders_.end())
    throw Error("there is no exercise '" + name + "': type " + near_miss->first);
  throw Error("there is no exercise '" + name + "': see " + spelling()("list") +
              ", or add its folder to KATA_PATH");
}

Exercise Catalogue::exercise(const std::string& name, const Names& users) const {
  if (!has(name) || includes(users, name)) {
    throw Error((folders_.at(users.back()) / "exercise.toml").string() + ": it builds on '" + name +
                "', which " + (has(name) ? "builds on it in turn" : "is not an exercise") +
                ": fix `uses` or `shared_tests`");
  }
  if (!is_exercise_name(name)) {
    throw Error(folders_.at(name).string() + ": rename this folder, using only letters, digits, - and _");
  }
  Exercise found = read_exercise(name, folders_.at(name));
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

Moves Catalogue::moves_of(const Exercise& exercise) const {
  return exercise.steps.empty() ? Moves{} : read_moves(exercise, folder_of(exercise));
}

Snapshot Catalogue::workspace_for(const Exercise& exercise) const { return workspace_files(exercise); }

void Catalogue::record(const Exercise& exercise, const Moves& moves) {
  write_moves(exercise, moves, folder_of(exercise));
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
