#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "views/guidance_view.hpp"

namespace kata {
namespace {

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

}  // namespace

void declare_hint(Commands& commands) {
  commands.add({"hint", "Give the next hint: a nudge, then an example, then a sketch", {"kata hint"}},
               run_hint);
}

}  // namespace kata
