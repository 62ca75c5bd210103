#include "adapters/cmake/cmake_build.hpp"
#include "adapters/exercises/catalogue.hpp"
#include "adapters/os/machine.hpp"
#include "cli/starting.hpp"
#include "model/files/snapshot.hpp"
#include "workspace/workspace.hpp"

namespace kata {
namespace {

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

std::string folder_name_for_the_build(const std::string& root, const Snapshot& files) {
  const auto takes_a_last_name = [](const auto& file) {
    const bool is_cmake = file_name_of(file.first) == "CMakeLists.txt" || ending_of(file.first) == ".cmake";
    const Strings calls = is_cmake ? split(on_one_line(file.second.text), ')') : Strings{};
    return std::any_of(calls.begin(), calls.end(), [](const std::string& call) {
      const bool is_about_a_folder = contains_any(call, {"SOURCE_DIR", "LIST_DIR"});
      return is_about_a_folder && contains_any(lowercase(call), {"get_filename_component", "cmake_path"}) &&
             contains_any(call, {" NAME", " FILENAME", " STEM"});
    });
  };
  const std::string name = file_name_of(root);
  return !name.starts_with('.') && std::any_of(files.begin(), files.end(), takes_a_last_name) ? name : "";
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
