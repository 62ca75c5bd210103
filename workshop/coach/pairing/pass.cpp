#include "pairing/pass.hpp"

#include <fmt/format.h>

#include "model/code.hpp"
#include "model/note_format.hpp"
#include "model/parallel.hpp"
#include "workspace/change.hpp"
#include "workspace/turn.hpp"

namespace kata {
namespace {

std::string message_for_a_pass(const History& history, const std::string& code) {
  const Entry* last = last_run(history);
  if (last == nullptr || last->code != code) return "Pass, untested\n";
  return fmt::format("Pass on {}: {}\n", name_of(last->run.verdict()), summary_of(last->run));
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
    const auto [delivery, journal_was_refused] = room.push(workspace.manifest, hooks);
    passed.result = delivery == Room::Delivery::delivered ? Result::delivered : Result::nothing_new;
    if (delivery == Room::Delivery::behind) passed.result = Result::partner_was_first;
    passed.journal_was_refused = journal_was_refused && refusal_of_journal_is_news(workspace.notes);
  } catch (const RoomTrouble& trouble) {
    passed.result = Passed::Result::room_out_of_reach;
    passed.trouble = trouble.what();
  }
}

}  // namespace

Passed pass(const Workspace& workspace, Room& room, Hooks hooks) {
  // The lock is let go before the network is used, so that a slow room never holds up the loop.
  const bool is_new = commit_the_turn(workspace, hooks);
  auto left_behind = meanwhile([&] { return workspace.disk.left_behind(); });
  Passed passed{.lacks_identity = !workspace.branch.driver().has_git_identity};
  const bool has_a_room = !room.address().empty();
  if (has_a_room) deliver(workspace, room, hooks, passed);
  passed.left_behind = left_behind.get();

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

}  // namespace kata
