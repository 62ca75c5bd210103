#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "views/guidance_view.hpp"

namespace kata {
namespace {

struct CatchUpOptions {
  std::optional<std::string> step;
};

Exit run_catch_up(const CatchUpOptions& options, const Output& output) {
  OpenWorkspace open;
  const Exercise& exercise = open.exercise();
  const auto step = options.step ? step_named(exercise, *options.step)
                                 : std::min(open.progress_now().done + 1, exercise.step_count());
  if (step != 0) open.exercise_with_steps();
  if (!step)
    throw Error(
        fmt::format("there is no step '{}': give a number from 1 to {}, or 0 for the starter, as in {}",
                    options.step.value_or(""), exercise.step_count(), output.kata("catch-up 1")));
  const Moves moves = *step == 0 ? Moves{} : catalogue_for(open.local()).moves_of(exercise);
  output.report(reply_for(catch_up(open.workspace(), exercise, moves, *step), exercise, output.kata));
  return Exit::done;
}

}  // namespace

void declare_catch_up(Commands& commands) {
  auto [parser, options] = commands.add({"catch-up",
                                         "Commit your work, then move to a step's checkpoint",
                                         {"kata catch-up", "kata catch-up 4"}},
                                        run_catch_up);
  parser.add_option("STEP", options.step,
                    "Its number, or 0 for the starter (default: the step that you are on)");
}

}  // namespace kata
