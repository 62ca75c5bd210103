#include "guide/hints.hpp"

#include <fmt/core.h>

#include "system/installation.hpp"

namespace kata {

Hint next_hint(const Exercise& exercise, const Progress& progress, const fs::path& workspace) {
  if (progress.done >= exercise.step_count())
    return {.text = "Every step is done. Do your tests catch bugs? Try " +
                    kata_command(exercise.bugs.empty() ? "mutate" : "bugs")};
  const Words hints =
      (progress.done == 0 ? exercise.hints : Words{}) + exercise.step(progress.done + 1).hints;
  const int count = static_cast<int>(hints.size());

  // Only a convenience, so it lives in the cache: the step, and the hint last given for it.
  const fs::path note = cache_folder() / "hints" / digest(workspace.string());
  const Words last = split(read_text(note).value_or(""), ' ');
  const int given =
      last.size() == 2 && whole_number(last[0]) == progress.done ? whole_number(last[1]).value_or(0) : 0;
  const int number = given % count + 1;
  write_file(note, {fmt::format("{} {}", progress.done, number)});
  return {number, count, hints.at(number - 1)};
}

std::string text_of(const Hint& hint) {
  if (hint.number == 0) return hint.text;
  const std::string way_out = hint.number == hint.of ? "\nStill stuck? " + kata_command("catch-up") : "";
  return fmt::format("Hint {} of {}:\n{}{}", hint.number, hint.of, hint.text, way_out);
}

}  // namespace kata
