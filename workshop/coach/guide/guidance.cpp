#include "guide/guide.hpp"

#include <fmt/format.h>

#include "model/error.hpp"
#include "model/files/layout.hpp"
#include "text/text.hpp"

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
  return {number, count, hints.at(number - 1), exercise.has_moves};
}

std::optional<int> step_named(const Exercise& exercise, const std::string& name) {
  for (int number = 0; number <= exercise.step_count(); ++number) {
    if (whole_number(name) == number || (number > 0 && exercise.step(number).name == name)) return number;
  }
  return std::nullopt;
}

CaughtUp catch_up(const Workspace& workspace, const Exercise& exercise, const Moves& moves, int step) {
  if (step > 0 && moves.empty())
    throw Refusal(
        "this exercise has no worked steps to catch up with. Ask for a hint, another pair, or your "
        "facilitator");
  Change change(workspace);
  const bool has_changes = change.require_the_pairs_branch().has_changes;
  const Snapshot own = workspace.disk.files();
  const int kept = change.keep(own);
  if (has_changes) change.commit(fmt::format("Keep our work before catching up to step {}", step));

  const bool is_adopted = workspace.manifest.kind != ProjectKind::recipe;
  const Snapshot goal = checkpoint(exercise, moves, step);
  const Snapshot wanted = with_folders_of(own, is_adopted ? workspace.disk.left_behind() : Paths{},
                                          workspace.manifest.layout().with_code_of(goal, own));
  const Replaced replaced = change.replace(own, wanted);
  change.note({.event = Event::catch_up, .status = {.progress = exercise.progress_after(step)}}, wanted);
  if (!replaced.changed.empty())
    change.commit(step == 0 ? "Go back to the starter"
                            : fmt::format("Catch up to step {}\n\n{}", step, exercise.step(step).goal));
  return {step, kept, replaced};
}

}  // namespace kata
