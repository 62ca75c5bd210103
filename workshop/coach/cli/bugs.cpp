#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "views/audit_view.hpp"

namespace kata {
namespace {

struct BugsOptions {
  bool of_every_step = false;
};

BugReport bugs_at(const OpenWorkspace& open, const BugsOptions& options) {
  const Exercise& exercise = open.exercise_with_steps();
  const ProgressLine progress("Planting bugs");
  const Run own = require_green(open.code(), open.runner());
  const int steps = options.of_every_step ? exercise.step_count()
                                          : assess(exercise, open.code(), open.runner()).progress.done;
  return hunt_bugs(open.code(), own.tests, exercise, steps,
                   {open.runner(), open.project().reader(), progress.counter()});
}

Exit run_bugs(const BugsOptions& options, const Output& output) {
  const BugReport bugs = bugs_at(OpenWorkspace(), options);
  output.report(reply_for(bugs, output.kata));
  return done_if(bugs.is_all_well());
}

}  // namespace

void declare_bugs(Commands& commands) {
  auto [parser, options] = commands.add(
      {"bugs", "See which planted bugs your tests would miss", {"kata bugs", "kata bugs --all"}}, run_bugs);
  parser.add_flag("--all", options.of_every_step, "Plant the bugs of every step, not only of those done");
}

}  // namespace kata
