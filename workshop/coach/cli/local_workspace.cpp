#include "cli/local_workspace.hpp"

#include "adapters/git/adoption.hpp"
#include "adapters/os/installation.hpp"
#include "formats/workspace_format.hpp"
#include "model/files/snapshot.hpp"

namespace kata {
namespace {

fs::path notes_folder_of(const Git& git) {
  return git.has_repository() ? git.folder() : cache_folder() / "notes" / digest(git.root().string());
}

}  // namespace

std::optional<fs::path> workspace_around(fs::path folder) {
  for (std::error_code unreadable;; folder = folder.parent_path()) {
    if (folder.is_absolute() && exists(folder / Manifest::path, unreadable)) return folder;
    if (folder == folder.parent_path()) return std::nullopt;
  }
}

fs::path required_workspace() {
  if (const auto root = workspace_around_here()) return *root;
  throw Error("this folder is not in a workspace: cd into one, or make one with " +
              spelling()("start bowling") + ", or adopt it with " + spelling()("start --here"));
}

Manifest manifest_at(const fs::path& root) {
  const fs::path path = root / Manifest::path;
  const auto text = read_text(path);
  if (!text) throw Error("cannot read " + path.string() + ": check its permissions");
  return manifest_in(path, *text);
}

LocalWorkspace::LocalWorkspace(const fs::path& root, Manifest manifest, const OnWait& on_wait)
    : git_(manifest.kind == ProjectKind::recipe ? Git(canonical(root))
                                                : git_of_adopted(canonical(root), manifest.exercise)),
      // An adopted folder gets no file but kata.toml.
      folder_for_reports_(manifest.kind == ProjectKind::recipe ? git_.root() : notes_folder_of(git_)),
      disk_(git_working_copy(git_, manifest.layout().built_folders(), on_wait)),
      notes_(notes_folder_of(git_)),
      workspace_{std::move(manifest), *disk_, *journal_, *branch_, notes_, clock_, {*disk_, *branch_}} {}

void make_the_repository(const fs::path& root, const Manifest& manifest) {
  if (manifest.kind == ProjectKind::recipe) {
    Git(canonical(root)).initialize();
  } else {
    begin_adoption(canonical(root), manifest.exercise);
  }
}

}  // namespace kata
