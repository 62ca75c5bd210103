#include "model/exercise.hpp"

#include "text/pieces.hpp"

namespace kata {

Snapshot Exercise::first_code() const {
  return overlaid(hides_shared_tests ? given : overlaid(given, shared_tests), starter);
}

Progress Exercise::progress_after(int steps_done) const {
  if (steps_done == step_count()) return {steps_done, step_count()};
  const std::string preface = is_refactoring && steps_done == 0 ? "Tidy up first. Then: " : "";
  return {steps_done, step_count(), preface + step(steps_done + 1).goal};
}

std::string Exercise::declarations_lacking_at(const Progress& progress) const {
  if (!progress.preserved) return trimmed(declares);
  const std::string& next = step(progress.done + 1).declares;
  return trimmed(progress.done == 0 ? declares + "\n" + next : next);
}

}  // namespace kata
