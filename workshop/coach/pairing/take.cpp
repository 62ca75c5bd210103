#include "pairing/take.hpp"

#include "model/parallel.hpp"
#include "workspace/turn.hpp"

namespace kata {
namespace {

Taken bring_in(const Workspace& workspace, const std::string& theirs) {
  Change change(workspace);
  auto distance = meanwhile([&] { return workspace.branch.distance_from(theirs); });
  // Read first: a save that comes later is then either committed below, or stops the replacing.
  const Snapshot ours = workspace.disk.files();
  const bool has_changes = change.require_the_pairs_branch().has_changes;
  const auto [ahead, behind] = distance.get();
  if (behind == 0) return {};

  Taken taken{Taken::Result::taken};
  std::string destination = theirs;
  if (has_changes || ahead > 0) {
    const int kept = change.keep(ours);
    if (has_changes) change.commit("Keep our work before taking");
    const auto merge = change.branch().merge_with(theirs);
    taken = {.result = Taken::Result::merged, .clashes = merge.clashes, .kept = kept};
    if (!merge.clashes.empty() && workspace.branch.is_seen_by_plain_git())
      taken.rescue_branch = change.rescue();
    destination = merge.commit;
  }
  const Snapshot wanted = workspace.branch.files_on_moving_to(destination, ours);
  taken.replaced = change.replace(ours, wanted);
  change.branch().move_to(destination);
  change.note({.event = Event::take}, wanted);
  end_turn(workspace.notes);
  return taken;
}

// Pushes first and fetches afterwards. So when two people take at once, at least one learns of the other.
Names tell_the_ensemble(const Workspace& workspace, Room& room) {
  if (room.laptops_met() < 3) return {};
  try {
    room.push_journal(workspace.manifest, std::nullopt, {});
    room.fetch(workspace.manifest, {});
  } catch (const RoomTrouble&) {
    // The take has worked. The journals that were fetched for it are used instead.
  }
  Names drivers = drivers_of_an_ensemble(workspace.recent_timeline());
  if (const auto own = std::find(drivers.begin(), drivers.end(), workspace.branch.driver().name);
      own != drivers.end())
    drivers.erase(own);
  return drivers;
}

}  // namespace

Taken take(const Workspace& workspace, Room& room) {
  if (workspace.manifest.pair.empty()) throw Blocked({Obstacle::Kind::no_pair});
  if (room.address().empty()) return {Taken::Result::no_room};
  try {
    const auto theirs = room.fetch(workspace.manifest, {});
    Taken taken = theirs ? bring_in(workspace, *theirs) : Taken{Taken::Result::no_branch_yet};
    if (taken.brought_news()) taken.also_driving = tell_the_ensemble(workspace, room);
    return taken;
  } catch (const RoomTrouble& trouble) {
    return {Taken::Result::room_out_of_reach, trouble.what()};
  }
}

}  // namespace kata
