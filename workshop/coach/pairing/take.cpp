#include "pairing/take.hpp"

#include "workspace/turn.hpp"

namespace kata {
namespace {

Taken bring_in(const Workspace& workspace, const std::string& theirs) {
  Change change(workspace);
  // Read first: a save that comes later is then either committed below, or stops the replacing.
  const Snapshot ours = workspace.disk.files();
  const bool has_changes = change.require_the_pairs_branch().has_changes;
  const auto [ahead, behind] = workspace.branch.distance_from(theirs);
  if (behind == 0) return {};

  Taken taken{Taken::Result::taken};
  std::string destination = theirs;
  if (has_changes || ahead > 0) {
    const int kept = change.keep(ours);
    if (has_changes) change.commit("Keep our work before taking");
    const Branch::Merge merge = workspace.branch.merge_with(theirs);
    taken = {.result = Taken::Result::merged, .clashes = merge.clashes, .kept = kept};
    // The branches of an adopted folder may be out of plain git's sight.
    if (!merge.clashes.empty() && !workspace.manifest.is_adopted) taken.rescue_branch = change.rescue();
    destination = merge.commit;
  }
  const Snapshot wanted = workspace.branch.files_on_moving_to(destination, ours);
  taken.replaced = change.replace(ours, wanted);
  workspace.branch.move_to(destination);
  change.note({.event = Event::take}, wanted);
  end_turn(workspace.notes);
  return taken;
}

}  // namespace

Taken take(const Workspace& workspace, Room& room) {
  if (workspace.manifest.pair.empty()) throw Blocked({Obstacle::Kind::no_pair});
  if (room.address().empty()) return {Taken::Result::no_room};
  try {
    const auto theirs = room.fetch(workspace.manifest, {});
    return theirs ? bring_in(workspace, *theirs) : Taken{Taken::Result::no_branch_yet};
  } catch (const RoomTrouble& trouble) {
    return {Taken::Result::room_out_of_reach, trouble.what()};
  }
}

}  // namespace kata
