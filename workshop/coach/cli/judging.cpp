#include "audit/trials.hpp"
#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "views/audit_view.hpp"

namespace kata {
namespace {

struct CoverageOptions {
  std::optional<Duration> timeout;
};

constexpr std::chrono::seconds usual_timeout{20};

Coverage coverage_at(const OpenWorkspace& open) {
  const ProgressLine progress("Building and testing with coverage");
  if (open.project().abilities().knows_how_code_is_compiled)
    require_green(open.code(), open.runner(), open.timeout());
  return open.project().coverage_of(open.code(), open.timeout());
}

Exit run_coverage(const CoverageOptions& options, const Output& output) {
  output.report(reply_for(coverage_at(OpenWorkspace({.timeout = options.timeout.value_or(usual_timeout)}))));
  return Exit::done;
}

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

struct MutateOptions {
  std::optional<Duration> timeout;
};

MutantReport mutants_at(const OpenWorkspace& open) {
  const CodeReader& reader = open.project().reader();
  const ProgressLine progress("Trying mutants");
  return hunt_mutants(open.code(), open.exercise(),
                      {open.runner(), reader, progress.counter(), open.timeout()});
}

Exit run_mutate(const MutateOptions& options, const Output& output) {
  const MutantReport mutants =
      mutants_at(OpenWorkspace({.timeout = options.timeout.value_or(RunOptions().timeout)}));
  output.report(reply_for(mutants));
  return done_if(mutants.missed.empty() && mutants.tried() > 0);
}

std::vector<Comparison> comparisons_at(const OpenWorkspace& open) {
  const CodeReader& reader = open.project().reader();
  const ProgressLine progress("Reading the code");
  require_green(open.code(), open.runner());
  return compare_complexity(open.code(), open.exercise(), reader);
}

Exit run_complexity(const Output& output) {
  const auto rows = comparisons_at(OpenWorkspace());
  if (!output.wants_json) output.tell(Lines{heading_of_comparisons()});
  for (const auto& row : rows) output.report(reply_for(row));
  return Exit::done;
}

}  // namespace

void declare_judging(Commands& commands) {
  auto [coverage_command, of_coverage] = commands.add(
      {"coverage", "Show the lines and branches of your code that no test runs", {"kata coverage"}},
      run_coverage);
  declare_timeout(coverage_command, of_coverage.timeout, "20");

  auto [bugs_command, of_bugs] = commands.add(
      {"bugs", "See which planted bugs your tests would miss", {"kata bugs", "kata bugs --all"}}, run_bugs);
  bugs_command.add_flag("--all", of_bugs.of_every_step,
                        "Plant the bugs of every step, not only of those done");

  auto [mutate_command, of_mutate] = commands.add(
      {"mutate", "Change your code in small ways, and see what your tests miss", {"kata mutate"}},
      run_mutate);
  declare_timeout(mutate_command, of_mutate.timeout, "5");

  commands.add({"complexity", "Measure each function, the starter's beside today's", {"kata complexity"}},
               run_complexity);
}

}  // namespace kata
