#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "pairing/hand_over.hpp"

namespace kata {
namespace {

int run_pass(const Invocation& invocation) {
  const Passed passed = pass(Workspace::around_here(),
                             invocation.has("--no-verify") ? Branch::Hooks::skip : Branch::Hooks::run);
  report(invocation, {{"pushed", passed.was_pushed}, {"message", passed.text}}, {passed.text});
  return done;
}

}  // namespace

Subcommand pass_command() {
  return {"pass",
          "Commit and push for your partner, green or red",
          {{"--no-verify", "Commit without git's hooks and signing"}},
          {"kata pass"},
          run_pass};
}

}  // namespace kata
