#include "audit/audit.hpp"
#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "views/views.hpp"

namespace kata {
namespace {

using Timeout = std::optional<Duration>;

void require_a_known_build(const OpenWorkspace& open) {
  if (!open.project().knows_how_code_is_compiled()) throw unknown_build();
}

Exit run_coverage(const Timeout& timeout, const Output& output) {
  const OpenWorkspace open({.timeout = timeout.value_or(std::chrono::seconds(20))});
  require_a_known_build(open);
  announce_job("Building and testing with coverage");
  require_green(open.code(), open.project(), open.timeout());
  output.report(reply_for(open.project().coverage_of(open.code(), open.timeout())));
  return Exit::done;
}

Exit run_bugs(const bool& of_every_step, const Output& output) {
  const OpenWorkspace open;
  const Exercise& exercise = open.exercise_with_steps();
  const auto progress = announce_job("Planting bugs");
  const Run own = require_green(open.code(), open.project());
  const int steps =
      of_every_step ? exercise.step_count() : assess(exercise, open.code(), open.project()).progress.done;
  const BugReport bugs = hunt_bugs(open.code(), own.tests, exercise, steps, open.tools(progress));
  output.report(reply_for(bugs, output.kata));
  return done_if(bugs.is_all_well());
}

Exit run_mutate(const Timeout& timeout, const Output& output) {
  const OpenWorkspace open({.timeout = timeout});
  require_a_known_build(open);
  const auto progress = announce_job("Trying mutants");
  const MutantReport mutants = hunt_mutants(open.code(), open.exercise(), open.tools(progress));
  output.report(reply_for(mutants));
  return done_if(mutants.missed.empty() && mutants.tried() > 0);
}

Exit run_complexity(const Output& output) {
  const OpenWorkspace open;
  require_a_known_build(open);
  require_green(open.code(), open.project());
  const auto rows = compare_complexity(open.code(), open.exercise(), open.project());
  if (!output.wants_json) output.tell(Lines{heading_of_comparisons()});
  for (const auto& row : rows) output.report(reply_for(row));
  return Exit::done;
}

}  // namespace

void declare_judging(Commands& commands) {
  auto [coverage_command, of_coverage] = commands.add(
      {"coverage", "Show the lines and branches of your code that no test runs", {"kata coverage"}},
      run_coverage);
  declare_timeout(coverage_command, of_coverage, "20");

  auto [bugs_command, of_bugs] = commands.add(
      {"bugs", "See which planted bugs your tests would miss", {"kata bugs", "kata bugs --all"}}, run_bugs);
  bugs_command.add_flag("--all", of_bugs, "Plant the bugs of every step, not only of those done");

  auto [mutate_command, of_mutate] = commands.add(
      {"mutate", "Change your code in small ways, and see what your tests miss", {"kata mutate"}},
      run_mutate);
  declare_timeout(mutate_command, of_mutate, "5");

  commands.add({"complexity", "Measure each function, the starter's beside today's", {"kata complexity"}},
               run_complexity);
}

}  // namespace kata
