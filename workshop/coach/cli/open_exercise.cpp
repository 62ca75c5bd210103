#include "cli/open_exercise.hpp"

#include "adapters/tools/cache.hpp"
#include "cli/projects.hpp"
#include "views/guidance_view.hpp"

namespace kata {

Exercise exercise_of(const LocalWorkspace& local) {
  const Workspace& workspace = local.workspace();
  const Manifest& manifest = workspace.manifest;
  if (manifest.kind == ProjectKind::recipe) return catalogue_for(local).exercise(manifest.exercise);
  const auto commits = local.git().has_repository() ? workspace.repository.commits_on(manifest.branch())
                                                    : std::vector<Repository::Commit>{};
  return {.name = manifest.exercise,
          .starter =
              commits.empty() ? workspace.disk.inputs() : workspace.repository.files_at(commits.front().id)};
}

std::unique_ptr<Project> project_of(const LocalWorkspace& local, const Exercise& exercise, Duration timeout,
                                    const OnWait& on_wait) {
  return project_for(local.workspace().manifest, local.root(), exercise, timeout, on_wait);
}

OpenExercise::~OpenExercise() { prune_cache(); }

const OpenExercise& OpenExercise::with_steps() const {
  return exercise.steps.empty() ? throw Refusal(no_steps_notice) : *this;
}

Assessment OpenExercise::assess_now() const {
  Assessment assessment = assess(with_steps().exercise, code, runner);
  if (local.git().has_repository())
    note_progress(local.workspace(), assessment, local.workspace().disk.files());
  return assessment;
}

Progress OpenExercise::progress_now() const {
  const Progress measured = assess_now().progress;
  return local.git().has_repository() ? status_of(local.workspace().journal.latest(1)).progress : measured;
}

}  // namespace kata
