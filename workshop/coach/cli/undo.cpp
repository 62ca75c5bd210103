#include "pairing/undo.hpp"

#include "cli/output.hpp"
#include "cli/subcommands.hpp"

namespace kata {
namespace {

int run_undo(const Invocation& invocation) {
  const auto run =
      invocation.has("RUN") ? std::optional(run_number_in(invocation.text("RUN"))) : std::nullopt;
  const Undone undone = undo(Workspace::around_here(), run);
  report(invocation,
         {{"to", undone.destination},
          {"changed", undone.changed},
          {"kept", undone.changed.empty() ? Json() : Json(undone.kept)}},
         {text_of(undone)});
  return done;
}

}  // namespace

Subcommand undo_command() {
  return {"undo",
          "Go back to the last green run of your turn, or to any run",
          {{"RUN", "A number from kata log"}},
          {"kata undo", "kata undo 7"},
          run_undo};
}

}  // namespace kata
