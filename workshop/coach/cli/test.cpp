#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "cli/wiring.hpp"
#include "loop/test_commit_revert.hpp"
#include "loop/verdict_view.hpp"
#include "system/cache.hpp"

namespace kata {
namespace {

int run_test(const Invocation& invocation) {
  const Workspace workspace = Workspace::around_here();
  Session session = session_in(workspace, invocation);
  if (session.options().tcr) tell(invocation, tcr_notice, Tone::faint);

  const Attempt attempt = session.test(workspace.code());
  Lines lines = {headline_of(attempt.run)};
  report(invocation, json_of(attempt.run), lines += details_of(attempt.run, attempt.code));

  tell(invocation, session.record(attempt));
  if (attempt.run.is_green()) session.measure_progress(attempt);
  tell(invocation, session.advice(), Tone::faint);
  if (!invocation.wants_json()) tell(invocation, summary_of(session.progress()));
  prune_cache();
  return attempt.run.is_green() ? done : not_green;
}

}  // namespace

Subcommand test_command() {
  return {"test",
          "Build and test once, and give a verdict",
          loop_parameters(),
          {"kata test", "kata test --timeout 20 --json"},
          run_test};
}

}  // namespace kata
