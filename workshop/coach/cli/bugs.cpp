#include "audit/bugs.hpp"

#include <fmt/core.h>

#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "cli/wiring.hpp"

namespace kata {
namespace {

std::string sentence_for(const Bug& bug) { return "Your tests would not notice " + bug.says + "."; }

Json json_of_bugs(const BugReport& bugs) {
  Json json = {{"caught", bugs.caught},
               {"of", bugs.tried()},
               {"missed", Json::array()},
               {"left_out", bugs.left_out},
               {"wrong", Json::array()}};
  for (const auto& bug : bugs.missed)
    json["missed"].push_back({{"says", sentence_for(bug)}, {"step", bug.step}});
  for (const auto& failure : bugs.wrong)
    json["wrong"].push_back({{"test", failure.test}, {"message", failure.message}});
  if (!bugs.left_out.empty()) json["left_out_because"] = bugs.left_out_because;
  if (!bugs.nothing_measured.empty()) json["note"] = "nothing measured: " + bugs.nothing_measured;
  return json;
}

Lines lines_of_bugs(const BugReport& bugs) {
  Lines lines;
  for (const auto& failure : bugs.wrong) {
    lines.emplace_back(
        fmt::format("{} fails on the correct solution, so this test expects something wrong ({}):",
                    failure.test, place_of(failure)),
        Tone::red);
    lines += indented(failure.message);
  }
  if (!bugs.left_out.empty()) {
    lines.emplace_back(
        "Left out, as they do not compile against the reference solution: " + joined(bugs.left_out, ", "),
        Tone::faint);
    lines += indented(bugs.left_out_because, Tone::faint);
    if (!bugs.missed.empty())
      lines.emplace_back("Those tests may well catch some of what follows.", Tone::faint);
  }
  for (const auto& bug : bugs.missed) lines.emplace_back(sentence_for(bug), Tone::amber);
  lines.emplace_back(bugs.nothing_measured.empty() ? fmt::format("Your tests caught {} of {}.", bugs.caught,
                                                                 counted(bugs.tried(), "planted bug"))
                                                   : "Nothing measured: " + bugs.nothing_measured,
                     Tone::strong);
  return lines;
}

BugReport bugs_in(const Workspace& workspace, bool of_every_step) {
  const Exercise exercise = exercise_of(workspace);
  const TestRunner runner = runner_for(exercise);
  const ProgressLine progress("Planting bugs");
  const Snapshot code = workspace.code();
  const Run own = require_green(code, runner);
  const int steps = of_every_step ? exercise.step_count() : assess(exercise, code, runner).progress.done;
  return hunt_bugs(code, own, exercise, steps, runner, progress.counter());
}

int run_bugs(const Invocation& invocation) {
  const BugReport bugs = bugs_in(Workspace::around_here(), invocation.has("--all"));
  report(invocation, json_of_bugs(bugs), lines_of_bugs(bugs));
  return bugs.missed.empty() && bugs.wrong.empty() && bugs.nothing_measured.empty() ? done : not_green;
}

}  // namespace

Subcommand bugs_command() {
  return {"bugs",
          "See which planted bugs your tests would miss",
          {{"--all", "Plant the bugs of every step, not only of those done"}},
          {"kata bugs", "kata bugs --all"},
          run_bugs};
}

}  // namespace kata
