#include "adapters/exercises/workspace_files.hpp"

#include <fmt/format.h>

#include "adapters/os/installation.hpp"

namespace kata {
namespace {

std::string steps_as_markdown(const Exercise& exercise) {
  std::string text;
  for (int number = 1; number <= exercise.step_count(); ++number) {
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

}  // namespace

Snapshot workspace_files(const Exercise& exercise) {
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

Snapshot scaffold_files() {
  Snapshot files;
  // With its real names, the scaffold would be listed as an exercise.
  for (const auto& [path, file] : read_tree(data_folder() / "workshop/coach/files/exercise"))
    files[replaced(path, ".toml.in", ".toml")] = file;
  return files;
}

}  // namespace kata
