#include "cli/open_workspace.hpp"

#include "adapters/cmake/cmake_project.hpp"
#include "adapters/command/command_project.hpp"
#include "adapters/git/shared_files.hpp"
#include "adapters/recipe/recipe_project.hpp"
#include "adapters/tools/cache.hpp"
#include "cli/starting.hpp"
#include "formats/workspace_format.hpp"
#include "model/files/snapshot.hpp"
#include "pairing/pairing.hpp"
#include "views/views.hpp"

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

std::unique_ptr<Project> project_for(const Manifest& manifest, const fs::path& root, const Exercise& exercise,
                                     Duration timeout, const OnWait& on_wait) {
  if (manifest.kind == ProjectKind::cmake) return cmake_project({root, timeout, on_wait}, exercise.starter);
  if (manifest.kind == ProjectKind::command) return command_project(root);
  return std::make_unique<RecipeProject>(exercise.packages, on_wait, root);
}

OpenWorkspace::OpenWorkspace(LoopOptions options, const fs::path& root, const OnWait& on_wait)
    : options_(std::move(options)),
      local_(root, on_wait),
      project_(project_for(workspace().manifest, local_.root(), exercise_.value_or(Exercise{}),
                           options_.timeout.value_or(RunOptions().timeout), on_wait)),
      project_of_checks_(project_for(workspace().manifest, local_.root(), exercise_.value_or(Exercise{}),
                                     timeout(), on_wait)) {
  if (options_.is_fresh) project_->forget_builds(code());
}

OpenWorkspace::~OpenWorkspace() { prune_cache(); }

std::optional<Exercise> OpenWorkspace::find_the_exercise() {
  const Manifest& manifest = workspace().manifest;
  try {
    if (manifest.kind == ProjectKind::recipe) return catalogue_for(local_).exercise(manifest.exercise);
  } catch (const Error& error) {
    why_no_exercise_ = error.what();
    return std::nullopt;
  }
  if (!local_.git().has_repository()) return Exercise{.name = manifest.exercise, .starter = code()};
  const auto commits = workspace().branch.commits_on(manifest.branch());
  if (commits.empty()) return Exercise{.name = manifest.exercise, .starter = code()};
  const auto whole =
      std::ranges::find_if(commits, [](const auto& commit) { return commit.message == files_that_wait; });
  return Exercise{
      .name = manifest.exercise,
      .starter = workspace().branch.files_at(whole == commits.end() ? commits.front().id : whole->id)};
}

const Exercise& OpenWorkspace::exercise() const {
  if (!exercise_) throw Error(why_no_exercise_);
  return *exercise_;
}

const Exercise& OpenWorkspace::exercise_with_steps() const {
  if (exercise().steps.empty()) throw Refusal(no_steps_notice);
  return exercise();
}

Assessment OpenWorkspace::assess_now() const {
  Assessment assessment = assess(exercise_with_steps(), code(), project());
  if (local_.git().has_repository()) note_progress(workspace(), assessment, workspace().disk.files());
  return assessment;
}

Progress OpenWorkspace::progress_now() const {
  const Progress measured = assess_now().progress;
  return local_.git().has_repository() ? status_of(workspace().journal.latest(1)).progress : measured;
}

std::string OpenWorkspace::caveat() const {
  const std::string of_the_exercise = exercise_ ? "" : "Testing without steps or hints: " + why_no_exercise_;
  return trimmed(of_the_exercise + "\n" + words_for(project().caveat_for(code()), kata_));
}

RunOptions OpenWorkspace::options_for(const std::string& only, const TestNames& chosen) const {
  return {.timeout = timeout(), .folder = local_.root(), .only = only, .chosen = chosen};
}

Attempt OpenWorkspace::attempt(const RunOptions& options) {
  while (true) {
    require_folder(local_.root());
    if (manifest_at(local_.root()).text() != workspace().manifest.text()) throw ManifestChanged();
    auto attempt = tester_.attempt(options);
    if (attempt && manifest_of(attempt->inputs).text() == workspace().manifest.text())
      return std::move(*attempt);
  }
}

std::string OpenWorkspace::follow_up(const Attempt& attempt) {
  std::string news;
  const auto work = [&] {
    if (!session_.record(attempt) || !options_.tcr) return;
    const Settled settled = session_.settle(attempt, for_the_checks());
    news = words_for(settled, kata_);
    // The run of the reverted code is about to cover this verdict.
    if (settled.how == Settled::How::reverted)
      news += "\nIt was red: " + clipped(account_of(attempt.run), 200);
  };
  const auto error = error_from(work, kata_);
  has_tcr_failed_ = error && options_.tcr;
  if (!error) return news;
  return (options_.tcr ? "This run is not committed or reverted: " : "This run is not recorded: ") +
         error->words;
}

std::string OpenWorkspace::measure_progress(const Attempt& attempt) {
  const auto error = error_from([&] { session_.measure_progress(attempt, for_the_checks()); }, kata_);
  return error ? "The steps are not measured: " + error->words : "";
}

}  // namespace kata
