#include <fmt/core.h>

#include "audit/mutants.hpp"
#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "cli/wiring.hpp"

namespace kata {
namespace {

const std::string no_mutants = "src/ has nothing to mutate yet; write the next step first";

Json json_of_mutants(const std::vector<Mutant>& mutants) {
  Json list = Json::array();
  for (const auto& mutant : mutants) {
    list.push_back({{"says", fmt::format("`{}` became `{}`", mutant.was, mutant.now)},
                    {"file", mutant.file},
                    {"line", mutant.line},
                    {"was", mutant.was},
                    {"now", mutant.now}});
    if (!mutant.reason.empty()) list.back()["reason"] = mutant.reason;
  }
  return list;
}

Lines lines_of_mutants(const std::vector<Mutant>& mutants) {
  Lines lines;
  for (const auto& mutant : mutants) {
    lines += Lines{Line(fmt::format("{}:{}", mutant.file, mutant.line), Tone::strong)
                       .add(mutant.reason.empty() ? "  no test notices this change"
                                                  : "  no test could notice: " + mutant.reason),
                   {"  - " + mutant.was, Tone::red},
                   {"  + " + mutant.now, Tone::green}};
  }
  return lines;
}

MutantReport mutants_in(const Workspace& workspace) {
  const Exercise exercise = exercise_of(workspace);
  const TestRunner runner = runner_for(exercise);
  const ProgressLine progress("Trying mutants");
  return hunt_mutants(workspace.code(), exercise, runner, progress.counter());
}

int run_mutate(const Invocation& invocation) {
  const MutantReport mutants = mutants_in(Workspace::around_here());
  Json json = {{"caught", mutants.caught},
               {"of", mutants.tried()},
               {"missed", json_of_mutants(mutants.missed)},
               {"equivalent", json_of_mutants(mutants.equivalent)}};
  if (mutants.tried() == 0) json["note"] = "nothing measured: " + no_mutants;
  Lines lines = lines_of_mutants(mutants.equivalent);
  lines += lines_of_mutants(mutants.missed);
  lines.emplace_back(mutants.tried() == 0 ? "Nothing measured: " + no_mutants
                                          : fmt::format("Your tests caught {} of {}.", mutants.caught,
                                                        counted(mutants.tried(), "mutant")),
                     Tone::strong);
  report(invocation, json, lines);
  return mutants.missed.empty() && mutants.tried() > 0 ? done : not_green;
}

}  // namespace

Subcommand mutate_command() {
  return {
      "mutate", "Change src/ in small ways, and see what your tests miss", {}, {"kata mutate"}, run_mutate};
}

}  // namespace kata
