#include <fmt/format.h>

#include "audit/audit.hpp"
#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "cli/starting.hpp"
#include "views/views.hpp"

namespace kata {
namespace {

Exit run_step(const Output& output) {
  const OpenWorkspace open;
  const Assessment assessment = open.assess_now();
  if (!assessment.progress.is_known())
    throw Refusal(
        fmt::format("your code does not compile, so no step can be checked: run {}. The checks need:\n{}",
                    output.kata("test"), open.exercise().declares));
  const auto untested =
      steps_without_tests(open.code(), open.exercise(), assessment.progress.done, open.tools());
  output.report(reply_for(assessment, open.exercise(), untested, output.kata));
  return done_if(assessment.progress.preserved);
}

Exit run_hint(const Output& output) {
  const OpenWorkspace open;
  const Progress progress = open.progress_now();
  const Hint hint = next_hint(open.exercise(), progress, open.workspace().notes);
  const std::string words = words_for(hint, output.kata);
  if (!output.wants_json && !progress.is_finished()) output.tell(summary_of(progress), Tone::strong);
  output.report(
      {{{"hint", hint.number == 0 ? words : hint.text}, {"number", hint.number}, {"of", hint.of}}, {words}});
  return Exit::done;
}

Exit run_catch_up(const std::optional<std::string>& wanted, const Output& output) {
  OpenWorkspace open;
  const Exercise& exercise = open.exercise();
  const auto step =
      wanted ? step_named(exercise, *wanted) : std::min(open.progress_now().done + 1, exercise.step_count());
  if (step != 0) open.exercise_with_steps();
  if (!step)
    throw Error(
        fmt::format("there is no step '{}': give a number from 1 to {}, or 0 for the starter, as in {}",
                    wanted.value_or(""), exercise.step_count(), output.kata("catch-up 1")));
  const Moves moves = *step == 0 ? Moves{} : catalogue_for(open.local()).moves_of(exercise);
  output.report(reply_for(catch_up(open.workspace(), exercise, moves, *step), exercise, output.kata));
  return Exit::done;
}

}  // namespace

void declare_guidance(Commands& commands) {
  commands.add({"step", "Show which steps are done, and what the next one lacks", {"kata step"}}, run_step);

  commands.add({"hint", "Give the next hint: a nudge, then an example, then a sketch", {"kata hint"}},
               run_hint);

  auto [catch_up_command, of_catch_up] = commands.add({"catch-up",
                                                       "Commit your work, then move to a step's checkpoint",
                                                       {"kata catch-up", "kata catch-up 4"}},
                                                      run_catch_up);
  catch_up_command.add_option("STEP", of_catch_up,
                              "Its number, or 0 for the starter (default: the step that you are on)");
}

}  // namespace kata
