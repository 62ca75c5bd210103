#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "cli/wiring.hpp"
#include "loop/verdict_view.hpp"
#include "pairing/hand_over.hpp"

namespace kata {
namespace {

// The partner's own last run where there is one, which spares a build.
Entry where_things_stand(const Workspace& workspace, const Taken& taken, const Invocation& invocation) {
  if (taken.last_run && taken.last_run->standing.progress.is_known()) return *taken.last_run;
  Session session = session_in(workspace, invocation);
  const Attempt attempt = session.test(workspace.code());
  session.record(attempt);
  if (attempt.run.cause != Cause::timeout) session.measure_progress(attempt);
  return {.run = attempt.run, .standing = {.progress = session.progress()}};
}

int run_take(const Invocation& invocation) {
  const Workspace workspace = Workspace::around_here();
  const Taken taken = take(workspace);
  Json json = {{"taken", taken.brought_news}, {"message", taken.text}};
  if (!invocation.wants_json()) tell(invocation, taken.text);
  if (!taken.rescue_branch.empty()) json["rescue"] = taken.rescue_branch;

  Lines lines;
  if (taken.brought_news) {
    const Entry standing = where_things_stand(workspace, taken, invocation);
    json["run"] = json_of(standing.run);
    json["step"] = json_of(standing.standing.progress);
    lines = {headline_of(standing.run)};
    lines += details_of(standing.run, workspace.code());
    lines.emplace_back(summary_of(standing.standing.progress), Tone::strong);
  }
  report(invocation, json, lines);
  return done;
}

}  // namespace

Subcommand take_command() {
  return {"take", "Bring in your partner's work, keeping your own", {}, {"kata take"}, run_take};
}

}  // namespace kata
