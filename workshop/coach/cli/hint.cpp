#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "cli/wiring.hpp"
#include "guide/hints.hpp"

namespace kata {
namespace {

int run_hint(const Invocation& invocation) {
  const Workspace workspace = Workspace::around_here();
  const Exercise exercise = exercise_of(workspace);
  const Progress progress = progress_now(workspace, exercise);
  const Hint hint = next_hint(exercise, progress, workspace.root());
  Lines lines;
  if (progress.is_known() && !progress.is_finished()) lines.emplace_back(summary_of(progress), Tone::strong);
  report(invocation, {{"hint", hint.text}, {"number", hint.number}, {"of", hint.of}},
         lines += Lines{text_of(hint)});
  return done;
}

}  // namespace

Subcommand hint_command() {
  return {"hint", "Give the next hint: a nudge, then an example, then a sketch", {}, {"kata hint"}, run_hint};
}

}  // namespace kata
