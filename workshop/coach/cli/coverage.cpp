#include "audit/coverage.hpp"

#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "cli/wiring.hpp"

namespace kata {
namespace {

Coverage coverage_of(const Workspace& workspace) {
  const TestRunner runner = runner_for(exercise_of(workspace));
  const ProgressLine progress("Building and testing with coverage");
  require_green(workspace.code(), runner);
  return measure_coverage(workspace);
}

int run_coverage(const Invocation& invocation) {
  const Coverage coverage = coverage_of(Workspace::around_here());
  Json uncovered = Json::array();
  for (const auto& line : coverage.uncovered)
    uncovered.push_back({{"file", line.file}, {"line", line.line}, {"text", line.message}});
  report(invocation,
         {{"lines", {{"hit", coverage.hit}, {"of", coverage.of}}},
          {"html", coverage.html},
          {"lcov", coverage.lcov},
          {"uncovered", uncovered}},
         {coverage.printed});
  return done;
}

}  // namespace

Subcommand coverage_command() {
  return {"coverage", "Show the lines of src/ that no test runs", {}, {"kata coverage"}, run_coverage};
}

}  // namespace kata
