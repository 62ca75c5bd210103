#include "system/catalogue.hpp"

#include "model/error.hpp"
#include "model/names.hpp"
#include "system/exercise_folder.hpp"
#include "system/installation.hpp"
#include "system/process.hpp"

namespace kata {
namespace {

bool may_hold_exercises(const fs::path& folder) {
  std::error_code unreadable;
  const std::string name = folder.filename();
  return is_directory(folder, unreadable) && !name.starts_with('.') &&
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
}

void Catalogue::search(const fs::path& folder, const std::string& name, int depth) {
  std::error_code unreadable;
  if (exists(folder / "exercise.toml", unreadable)) folders_.emplace(name, folder);
  if (depth == 4) return;
  for (const auto& item : fs::directory_iterator(folder, unreadable)) {
    const fs::path& child = item.path();
    if (may_hold_exercises(child)) search(child, name / child.filename(), depth + 1);
  }
}

Exercise Catalogue::exercise(const std::string& name) const {
  const std::string typed = name.ends_with('/') ? name.substr(0, name.size() - 1) : name;
  if (has(typed)) return exercise(typed, {});
  for (const auto& [known, folder] : folders_) {
    if (lowercase(flattened(known)) == lowercase(flattened(typed))) return exercise(known, {});
  }
  const auto near_miss = std::find_if(folders_.begin(), folders_.end(), [&](const auto& known) {
    return known.first.ends_with("/" + lowercase(typed));
  });
  if (near_miss != folders_.end())
    throw Error("there is no exercise '" + name + "': type " + near_miss->first);
  throw Error("there is no exercise '" + name + "': see " + kata_command("list") +
              ", or add its folder to KATA_PATH");
}

Exercise Catalogue::exercise(const std::string& name, const Words& users) const {
  if (!has(name) || includes(users, name)) {
    throw Error((folders_.at(users.back()) / "exercise.toml").string() + ": it builds on '" + name +
                "', which " + (has(name) ? "builds on it in turn" : "is not an exercise") +
                ": mend `uses` or `shared_tests`");
  }
  if (!is_exercise_name(name)) {
    throw Error(folders_.at(name).string() + ": rename this folder, using only letters, digits, - and _");
  }
  Exercise found = read_exercise(name, folders_.at(name));
  for (const auto& used_name : found.uses) {
    const Exercise used = exercise(used_name, users + Words{name});
    found.given = overlaid(used.given, found.given);
    for (const auto& [path, file] : within(used.solution, {"src/"})) {
      if (path != "src/main.cpp") found.given.emplace("given" + path.substr(path.find('/')), file);
    }
    found.packages = found.packages + used.packages;
  }
  if (found.is_refactoring()) {
    found.shared_tests = within(exercise(found.shares_tests_of, users + Words{name}).solution, {"tests/"});
  }
  return found;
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
  return contents;
}

}  // namespace kata
