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

std::string Exercise::declarations_up_to(int number) const {
  std::string all = declares;
  for (int earlier = 1; earlier <= number; ++earlier)
    all = trimmed(all.append("\n").append(step(earlier).declares));
  return all;
}

}  // namespace kata
