#include "pairing/pairing.hpp"

#include <fmt/format.h>

#include "model/files/layout.hpp"
#include "model/parallel.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string message_for_a_pass(const History& history, const std::string& code) {
  const Entry* last = last_run(history);
  if (last == nullptr || last->code != code) return "Pass, untested\n";
  return fmt::format("Pass on {}: {}\n", name_of(last->run.verdict()), summary_of(last->run));
}

Paths files_passed_before(const Workspace& workspace) {
  const std::string commit = last_passed_commit(workspace);
  return commit.empty() ? Paths{} : paths_of(workspace.branch.files_at(commit));
}

// Returns whether this is a new pass, and not the last one over again.
bool commit_the_turn(const Workspace& workspace, Hooks hooks) {
  Change change(workspace);
  auto reading = meanwhile([&] { return workspace.disk.files(); });
  const bool has_changes = change.require_the_pairs_branch().has_changes;
  const Snapshot files = reading.get();
  const History history = change.recent();
  const bool is_repeat =
      !history.empty() && history.back().event == Event::pass && history.back().files == fingerprint(files);
  if (has_changes)
    change.commit(message_for_a_pass(history, workspace.manifest.layout().code_fingerprint(files)), hooks);
  if (!is_repeat) change.note({.event = Event::pass}, files);
  end_turn(workspace.notes);
  return !is_repeat;
}

void deliver(const Workspace& workspace, Room& room, Hooks hooks, Passed& passed) {
  using Result = Passed::Result;
  try {
    const auto [delivery, journal_was_refused] = room.push(workspace.manifest, "HEAD", hooks);
    passed.result = delivery == Room::Delivery::delivered ? Result::delivered : Result::nothing_new;
    if (delivery == Room::Delivery::behind) passed.result = Result::partner_was_first;
    passed.journal_was_refused = journal_was_refused && refusal_of_journal_is_news(workspace.notes);
  } catch (const RoomTrouble& trouble) {
    passed.result = Passed::Result::room_out_of_reach;
    passed.trouble = trouble.what();
  }
}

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
    taken.our_versions = within(workspace.disk.files(), merge.clashes);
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

Passed pass(const Workspace& workspace, Room& room, Hooks hooks) {
  // The lock is let go before the network is used, so that a slow room never holds up the loop.
  const Paths known = files_passed_before(workspace);
  const bool is_new = commit_the_turn(workspace, hooks);
  auto left_behind = meanwhile([&] { return workspace.disk.left_behind(); });
  Passed passed{.lacks_identity = !workspace.branch.driver().has_git_identity};
  const bool has_a_room = !room.address().empty();
  if (has_a_room) deliver(workspace, room, hooks, passed);
  passed.left_behind = left_behind.get();
  passed.new_and_not_code = paths_of(without(workspace.disk.files(), known + passed.left_behind));
  std::erase_if(passed.new_and_not_code,
                [&](const auto& path) { return workspace.manifest.layout().is_source_of_the_kata(path); });

  // The entry travels with the branch, so it is written beforehand, and amended if nothing was handed over.
  if (has_a_room && is_new && passed.result != Passed::Result::delivered)
    Change(workspace).note({.event = Event::step, .is_refused = true}, workspace.disk.files());
  return passed;
}

bool refusal_of_journal_is_news(Notes& notes) {
  const bool is_news = notes.read("journal-refused").empty();
  notes.write("journal-refused", as_a_note(""));
  return is_news;
}

Taken take(const Workspace& workspace, Room& room) {
  if (workspace.manifest.pair.empty()) throw Refusal(lack_of_a_pair);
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

std::string last_passed_commit(const Workspace& workspace) {
  std::string last;
  for (const auto& [id, message, is_by_the_coach] :
       workspace.branch.commits_on(workspace.manifest.branch())) {
    const bool begins = message.starts_with("Start ") || (is_by_the_coach && message.starts_with("Begin "));
    if (begins || message.starts_with("Pass")) last = id;
  }
  return last;
}

}  // namespace kata
