#include "loop/test_commit_revert.hpp"

#include <fmt/core.h>

#include "system/branch.hpp"
#include "system/git_objects.hpp"
#include "system/installation.hpp"

namespace kata {
namespace {

std::string revert(const Workspace& workspace, Journal& journal, const Snapshot& files) {
  const Snapshot reverted =
      overlaid(without(files, {"src/"}), within(snapshot_at(workspace.git(), "HEAD"), {"src/"}));
  if (reverted == files) return "";
  const int attempt = journal.keep(files);
  const Words paths = workspace.change_files(files, reverted);
  journal.append({.event = Event::revert}, reverted);
  return fmt::format("Reverted {}. The attempt is kept: leave --tcr, then run {}", joined(paths, ", "),
                     kata_command(fmt::format("undo {}", attempt)));
}

}  // namespace

std::string commit_or_revert(const Workspace& workspace, Journal& journal, const Attempt& attempt) {
  if (attempt.run.verdict() == Verdict::amber) return "";
  Branch branch(workspace, journal);
  const Snapshot files = workspace.files();
  // A newer save has not been judged yet. Its own run decides.
  if (workspace.code() != attempt.code || !branch.has_changes()) return "";
  if (!attempt.run.is_green()) return revert(workspace, journal, files);
  branch.commit("Green: " + summary_of(attempt.run));
  return "Committed.";
}

}  // namespace kata
