#include "model/exercise.hpp"

namespace kata {

Snapshot after(const Move& move, Snapshot files) {
  for (const auto& path : move.removes) files.erase(path);
  return overlaid(std::move(files), move.files);
}

Snapshot Exercise::checkpoint(int steps_done) const {
  Snapshot files = overlaid(hides_shared_tests ? given : overlaid(given, shared_tests), starter);
  for (int number = 1; number <= steps_done; ++number) {
    for (const auto& move : step(number).moves) files = after(move, std::move(files));
  }
  return files;
}

std::string Exercise::declarations_up_to(int number) const {
  std::string all = declares;
  for (int earlier = 1; earlier <= number; ++earlier)
    all = trimmed(all.append("\n").append(step(earlier).declares));
  return all;
}

}  // namespace kata
