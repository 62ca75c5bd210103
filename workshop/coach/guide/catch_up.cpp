#include "guide/catch_up.hpp"

#include <fmt/core.h>

#include "model/error.hpp"
#include "system/branch.hpp"
#include "system/installation.hpp"

namespace kata {

int step_named(const Exercise& exercise, const std::string& name) {
  for (int number = 1; number <= exercise.step_count(); ++number) {
    if (whole_number(name) == number || exercise.step(number).name == name) return number;
  }
  throw Error(fmt::format("there is no step '{}': give a number from 1 to {}, as in {}", name,
                          exercise.step_count(), kata_command("catch-up 1")));
}

int catch_up(const Workspace& workspace, const Exercise& exercise, int step) {
  Journal journal(workspace);
  Branch branch(workspace, journal);
  const Snapshot own = workspace.files();
  const int kept = journal.keep(own);
  if (branch.has_changes()) branch.commit(fmt::format("Keep our work before catching up to step {}", step));

  const Words folders = {"src/", "tests/"};
  const Snapshot checkpoint = overlaid(without(own, folders), within(exercise.checkpoint(step), folders));
  const bool changed = !workspace.change_files(own, checkpoint).empty();
  const Progress progress{step, exercise.step_count(),
                          step < exercise.step_count() ? exercise.step(step + 1).goal : ""};
  journal.append({.event = Event::catch_up, .standing = {.progress = progress}}, checkpoint);
  if (changed) branch.commit(fmt::format("Catch up to step {}\n\n{}", step, exercise.step(step).goal));
  return kept;
}

}  // namespace kata
