#include "guide/catch_up.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "cli/wiring.hpp"
#include "system/installation.hpp"

namespace kata {
namespace {

int run_catch_up(const Invocation& invocation) {
  const Workspace workspace = Workspace::around_here();
  const Exercise exercise = exercise_of(workspace);
  const int step = invocation.has("STEP")
                       ? step_named(exercise, invocation.text("STEP"))
                       : std::min(progress_now(workspace, exercise).done + 1, exercise.step_count());
  const int kept = catch_up(workspace, exercise, step);
  report(invocation, {{"step", step}, {"of", exercise.step_count()}, {"kept", kept}},
         {fmt::format("You are at the end of step {}: {}", step, exercise.step(step).goal),
          "Your own work is committed. To get it back: " + kata_command(fmt::format("undo {}", kept))});
  return done;
}

}  // namespace

Subcommand catch_up_command() {
  return {"catch-up",
          "Commit your work, then move to a step's checkpoint",
          {{"STEP", "Its number (default: the step that you are on)"}},
          {"kata catch-up", "kata catch-up 4"},
          run_catch_up};
}

}  // namespace kata
