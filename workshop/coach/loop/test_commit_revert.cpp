#include "loop/test_commit_revert.hpp"

#include "model/layout.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

// A file that was code, and has been given tests since, stays.
Paths paths_to_revert(const Layout& layout, const Snapshot& files, const Snapshot& committed) {
  return paths_of(layout.production_code(files)) +
         paths_of(without(layout.production_code(committed), paths_of(files)));
}

Settled revert(Change& change, const Layout& layout, const Snapshot& files, const Snapshot& committed) {
  const Snapshot reverted = with_folders_of(committed, paths_to_revert(layout, files, committed), files);
  if (reverted == files) return {};
  const int kept = change.keep(files);
  const Replaced replaced = change.replace(files, reverted);
  change.note({.event = Event::revert}, reverted);
  return {Settled::How::reverted, replaced, kept};
}

}  // namespace

Settled commit_or_revert(const Workspace& workspace, const Attempt& attempt, bool behaviour_is_preserved) {
  if (attempt.run.verdict() == Verdict::amber) return {};
  Change change(workspace);
  const Branch::State branch = change.require_the_pairs_branch();
  // A newer save has not been judged yet. Its own run decides.
  const Paths& kept_changing = attempt.run.kept_changing;
  if (!branch.has_changes ||
      without(workspace.disk.inputs(), kept_changing) != without(attempt.inputs, kept_changing))
    return {};
  if (!attempt.run.is_green()) {
    // The run says nothing about the newest text of a file that kept changing, so that stays.
    const Snapshot files = with_folders_of(workspace.disk.files(), kept_changing, attempt.files);
    const Snapshot committed = with_folders_of(files, kept_changing, workspace.branch.files_at(branch.head));
    return revert(change, workspace.manifest.layout(), files, committed);
  }
  if (!behaviour_is_preserved) return {Settled::How::behaviour_changed};
  change.commit("Green: " + summary_of(attempt.run), Hooks::skip, &attempt.files);
  return {Settled::How::committed};
}

}  // namespace kata
