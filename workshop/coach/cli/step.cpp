#include <fmt/core.h>

#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "cli/wiring.hpp"
#include "model/error.hpp"
#include "system/installation.hpp"

namespace kata {
namespace {

Lines steps_so_far(const Exercise& exercise, const Progress& progress) {
  Lines lines;
  if (exercise.is_refactoring()) {
    lines.push_back(progress.preserved ? Line("Behaviour is preserved.", Tone::green)
                                       : Line("Behaviour has changed: " + kata_command("undo") +
                                                  ", and take a smaller step.",
                                              Tone::red));
  }
  for (int number = 1; number <= progress.done; ++number) {
    lines.push_back(
        Line("done ", Tone::green).add(fmt::format("{:>2}. {}", number, exercise.step(number).goal)));
  }
  if (progress.is_finished()) return lines += Lines{{summary_of(progress), Tone::strong}};
  return lines += Lines{Line("next ", Tone::amber)
                            .add(fmt::format("{:>2}. {}", progress.done + 1, progress.next), Tone::strong)};
}

// What the code must declare for the next check: all of it when the check does not compile, else what is new.
std::string declarations_needed(const Exercise& exercise, const Assessment& assessment) {
  const Progress& progress = assessment.progress;
  if (progress.is_finished()) return "";
  if (assessment.obstacle.cause != Cause::compile_error) return exercise.step(progress.done + 1).declares;
  return exercise.declarations_up_to(progress.preserved ? progress.done + 1 : 0);
}

int run_step(const Invocation& invocation) {
  const Workspace workspace = Workspace::around_here();
  const Exercise exercise = exercise_of(workspace);
  const Assessment assessment = assess_now(workspace, exercise);
  const Progress& progress = assessment.progress;
  if (!progress.is_known()) {
    throw Refusal(
        fmt::format("your code does not compile, so no step can be checked: run {}. The checks need:\n{}",
                    kata_command("test"), exercise.declares));
  }

  Json json = json_of(progress);
  Lines lines = steps_so_far(exercise, progress);
  if (!progress.preserved) lines += indented(account_of(assessment.obstacle));
  if (const std::string needed = declarations_needed(exercise, assessment); !needed.empty()) {
    const bool is_lacking = assessment.obstacle.cause == Cause::compile_error;
    if (is_lacking) json["needs"] = needed;
    lines.emplace_back(is_lacking ? "The checks need these declarations:"
                                  : "You have this step's declarations, and only the behaviour is missing:");
    lines += indented(needed);
  }
  if (!progress.is_finished()) {
    lines.emplace_back(
        fmt::format("{} of {} done. For a nudge: {}", progress.done, progress.of, kata_command("hint")),
        Tone::faint);
  }
  report(invocation, json, lines);
  return progress.preserved ? done : not_green;
}

}  // namespace

Subcommand step_command() {
  return {"step", "Show which steps are done, and the next", {}, {"kata step"}, run_step};
}

}  // namespace kata
