#include "pairing/pairing.hpp"

#include <fmt/format.h>

#include "formats/workspace_format.hpp"

namespace kata {
namespace {

std::string message_for(const Round& round) { return fmt::format("Begin round {} afresh\n", round.number); }

bool has_begun(const Workspace& workspace, const Round& round) {
  const auto commits = workspace.branch.commits_on(workspace.manifest.branch());
  return std::ranges::any_of(commits,
                             [&](const auto& commit) { return commit.message == message_for(round); });
}

void go_to(const std::string& commit, const Workspace& workspace, Change& change) {
  const Snapshot files = workspace.disk.files();
  if (workspace.branch.state().has_changes) change.keep(files);
  change.check_out(commit, files);
}

// The pair's own work is not merged into the partner's, who may have begun the new round already.
int leave_the_last_round(const Workspace& workspace, const Round& round,
                         const std::optional<std::string>& theirs, const Snapshot& fresh) {
  Change change(workspace);
  const Snapshot ours = workspace.disk.files();
  const bool has_changes = change.require_the_pairs_branch().has_changes;
  const int kept = ours == fresh ? 0 : change.keep(ours);
  if (has_changes) change.commit("Keep our work of the last round");
  if (theirs) {
    if (workspace.branch.distance_from(*theirs).ahead > 0) change.rescue();
    go_to(*theirs, workspace, change);
  }
  if (!has_begun(workspace, round))
    go_to(workspace.branch.store({{message_for(round), fresh}}, workspace.branch.state().head), workspace,
          change);
  note_joined_round(round.number, workspace.notes);
  change.note({.event = Event::start}, workspace.disk.files());
  end_turn(workspace.notes);
  return kept;
}

}  // namespace

bool has_yet_to_join(const Workspace& workspace, const Round& round) {
  return workspace.manifest.exercise != round.exercise ||
         (round.is_a_repeat() && !has_begun(workspace, round));
}

void follow_the_round(const Workspace& workspace, const Round& round) {
  if (!has_yet_to_join(workspace, round)) note_joined_round(round.number, workspace.notes);
}

FreshStart start_afresh(const Workspace& workspace, Room& room, const Round& round, const Snapshot& starter) {
  const Snapshot fresh =
      overlaid(starter, {{Manifest::path, {manifest_of(starter).with_pair(workspace.manifest.pair).text()}}});

  FreshStart started;
  const auto try_the_room = [&](const std::function<void()>& work) {
    try {
      if (started.trouble.empty()) work();
    } catch (const RoomTrouble& trouble) {
      started.trouble = trouble.what();
    }
  };
  std::optional<std::string> theirs;
  try_the_room([&] { theirs = room.fetch(workspace.manifest, {}); });
  started.kept = leave_the_last_round(workspace, round, theirs, fresh);
  // Without the room's branch to go on from, the new round lies on top of work that nobody has passed.
  if (theirs) try_the_room([&] { room.push(workspace.manifest, "HEAD", Hooks::skip); });
  return started;
}

}  // namespace kata
