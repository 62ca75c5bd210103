#include "guide/hints.hpp"

#include "model/note_format.hpp"
#include "text/lists.hpp"
#include "text/pieces.hpp"

namespace kata {

Hint next_hint(const Exercise& exercise, const Progress& progress, Notes& notes) {
  if (progress.done >= exercise.step_count()) return {};
  const Sentences hints =
      (progress.done == 0 ? exercise.hints : Sentences{}) + exercise.step(progress.done + 1).hints;
  const int count = static_cast<int>(hints.size());

  const std::string heading = "steps done " + std::to_string(progress.done) + "\nhint ";
  const std::string noted = body_of_note(notes.read("hint"));
  const int given =
      noted.starts_with(heading) ? whole_number(trimmed(noted.substr(heading.size()))).value_or(0) : 0;
  const int number = std::max(given, 0) % count + 1;
  notes.write("hint", as_a_note(heading + std::to_string(number) + "\n"));
  return {number, count, hints.at(number - 1)};
}

}  // namespace kata
