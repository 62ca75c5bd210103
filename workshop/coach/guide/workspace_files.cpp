#include "guide/workspace_files.hpp"

#include <fmt/core.h>

#include "model/names.hpp"
#include "system/installation.hpp"
#include "system/workspace.hpp"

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

}  // namespace

Snapshot workspace_files(const Exercise& exercise) {
  Snapshot files = read_tree(data_folder() / "workshop/template");
  // Under its real name it would govern the template's own folder.
  files[".gitignore"] = {data_text("workshop/template/gitignore")};
  files.erase("gitignore");
  const auto fill_in = [&](const std::string& path, const std::string& blank, const std::string& text) {
    files[path].text = replaced(files[path].text, "@" + blank + "@", text);
  };
  fill_in("CMakeLists.txt", "packages", '"' + joined(exercise.packages, ";") + '"');
  fill_in("README.md", "flat", flattened(exercise.name));
  fill_in("README.md", "steps", steps_as_markdown(exercise));
  fill_in("README.md", "declares", exercise.declares);
  fill_in("README.md", "rules", trimmed(exercise.readme));
  files["kata.toml"] = {Workspace::manifest(exercise.name, "")};
  return overlaid(files, exercise.checkpoint(0));
}

void furnish(const fs::path& root, const Exercise& exercise) {
  const auto link = symlink_status(root / "kata");
  if (!exists(link) || is_symlink(link)) replace_file(root / "kata", {this_program(), File::Kind::link});
  for (const auto& asset : exercise.assets) {
    if (!has_files(root / "assets" / asset))
      write_tree(root / "assets" / asset, read_tree(exercise.folder / "assets" / asset));
  }
}

}  // namespace kata
