#include "audit/complexity.hpp"

#include <fmt/core.h>

#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "cli/wiring.hpp"

namespace kata {
namespace {

Json json_of_function(const std::optional<Function>& function) {
  if (!function) return {};
  return {{"line", function->line},
          {"lines", function->lines},
          {"nesting", function->nesting},
          {"complexity", function->complexity}};
}

Line line_of_comparison(const Comparison& row) {
  Line line(fmt::format("{:<38}", clipped(row.name, 37)), row.today ? Tone::plain : Tone::faint);
  for (const auto measure : {&Function::lines, &Function::nesting, &Function::complexity}) {
    const auto figure = [&](const std::optional<Function>& function) {
      return function ? std::to_string(*function.*measure) : "-";
    };
    line.add(fmt::format("{:>5} → ", figure(row.starter)), Tone::faint)
        .add(fmt::format("{:<5}", figure(row.today)));
  }
  return line;
}

std::vector<Comparison> comparisons_in(const Workspace& workspace) {
  const Exercise exercise = exercise_of(workspace);
  const TestRunner runner = runner_for(exercise);
  const ProgressLine progress("Reading src/");
  const Snapshot code = workspace.code();
  require_green(code, runner);
  return compare_complexity(code, exercise);
}

int run_complexity(const Invocation& invocation) {
  const auto rows = comparisons_in(Workspace::around_here());
  if (!invocation.wants_json())
    tell(invocation,
         fmt::format("{:<38}{:^13}{:^13}{:^13}", "starter → today", "lines", "nesting", "complexity"),
         Tone::faint);
  for (const auto& row : rows) {
    report(invocation,
           {{"function", row.name},
            {"file", row.file},
            {"starter", json_of_function(row.starter)},
            {"today", json_of_function(row.today)}},
           {line_of_comparison(row)});
  }
  return done;
}

}  // namespace

Subcommand complexity_command() {
  return {"complexity",
          "Measure each function, the starter's beside today's",
          {},
          {"kata complexity"},
          run_complexity};
}

}  // namespace kata
