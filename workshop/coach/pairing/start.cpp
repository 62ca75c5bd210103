#include "pairing/pairing.hpp"

#include <fmt/format.h>

#include <functional>
#include <set>

#include "formats/workspace_format.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Uses the room until it fails once.
class FirstVisit {
 public:
  FirstVisit(Workspace& workspace, Room& room) : workspace_(workspace), room_(room) {}

  void attempt(const std::function<void()>& work) {
    try {
      if (arrival.trouble.empty() && !room_.address().empty()) work();
    } catch (const RoomTrouble& trouble) {
      arrival.trouble = trouble.what();
    }
  }

  // Names the workspace's pair as the partner spelled it, if they were first: AB-cd and ab-cd are one pair.
  // Returns whether they were.
  bool enter(const Pairing& pairing) {
    const Names pairs = pairs_in_the_room(pairing.remote);
    if (!pairing.shares_journal) room_.stop_sharing();
    workspace_.manifest.pair = pairing.pair;
    for (const auto& pair : includes(pairs, pairing.pair) ? Names{} : pairs) {
      if (lowercase(pair) == lowercase(pairing.pair)) workspace_.manifest.pair = pair;
    }
    if (!room_.address().empty()) room_.track(workspace_.manifest);
    return includes(pairs, workspace_.manifest.pair);
  }

  // It only ever makes the room's branch. To add to it is to pass.
  void greet() {
    const auto theirs = room_.fetch(workspace_.manifest, {});
    count_the_company();
    const std::string beginning = theirs ? "" : last_passed_commit(workspace_);
    Room::Pushed pushed{Room::Delivery::up_to_date};
    if (beginning.empty()) {
      pushed.journal_was_refused = !room_.push_journal(workspace_.manifest, std::nullopt, {});
    } else {
      pushed = room_.push(workspace_.manifest, beginning, Hooks::skip);
    }
    arrival.partner_has_work = pushed.branch == Room::Delivery::behind ||
                               (theirs && workspace_.branch.distance_from(*theirs).behind > 0);
    arrival.journal_was_refused = pushed.journal_was_refused && refusal_of_journal_is_news(workspace_.notes);
    arrival.shares_journal = room_.shares_journal() && !pushed.journal_was_refused;
    arrival.met_the_room = true;
  }

  void take_and_greet() {
    attempt([&] {
      if (arrival.joined_partner) arrival.taken = take(workspace_, room_);
      greet();
    });
  }

  Arrival arrival;

 private:
  Names pairs_in_the_room(const std::string& new_address) {
    const std::string address = new_address.empty() ? room_.address() : new_address;
    if (address.empty()) return {};
    Names pairs;
    try {
      pairs = room_.pairs_at(address, workspace_.manifest.exercise);
    } catch (const RoomTrouble& trouble) {
      arrival.trouble = trouble.what();
      if (address != room_.address() && room_.has_ever_answered()) arrival.kept_address = room_.address();
    }
    if (arrival.kept_address.empty()) room_.connect(address);
    return pairs;
  }

  // A pair is two people, so a third who arrives under the same name is probably from another pair.
  void count_the_company() {
    const Manifest& ours = workspace_.manifest;
    const Entry own = workspace_.journal.latest(1).at(0);
    std::set<std::string> drivers;
    int clones = 0;
    for (const auto& exercise : room_.exercises_of(ours.pair)) {
      for (const History& journal : workspace_.journal.journals_of({exercise, ours.pair}, 1)) {
        if (journal.empty() || journal.back().commit == own.commit) continue;
        drivers.insert(journal.back().driver);
        clones += exercise == flattened(ours.exercise) ? 1 : 0;
      }
    }
    arrival.others = {drivers.begin(), drivers.end()};
    arrival.name_is_taken =
        clones >= 2 || (drivers.size() >= 2 && !drivers.contains(workspace_.branch.driver().name));
  }

  Workspace& workspace_;
  Room& room_;
};

// A starter has no pair, and nor has the branch of a partner who works without the coach.
std::string with_pair_named(const Workspace& workspace, const std::string& commit) {
  Snapshot files = workspace.branch.files_at(commit);
  if (!files.contains(Manifest::path)) return commit;
  const Manifest found = manifest_in(Manifest::path, files[Manifest::path].text);
  if (!found.pair.empty()) return commit;
  files[Manifest::path] = {found.with_pair(workspace.manifest.pair).text()};
  return workspace.branch.store({{"Begin as " + workspace.manifest.pair + "\n", files}}, commit);
}

void begin_journal(const Workspace& workspace) {
  Change change(workspace);
  const History& history = change.recent();
  const bool has_begun = status_of(history).runs > 0 || std::ranges::any_of(history, &Entry::begins_a_turn);
  if (!has_begun) change.note({.event = Event::start}, workspace.disk.files());
}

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

Arrival start_workspace(Workspace workspace, Room& room, const Pairing& pairing, const Snapshot& starter) {
  FirstVisit visit(workspace, room);
  std::optional<std::string> partners;
  if (visit.enter(pairing)) visit.attempt([&] { partners = room.fetch(workspace.manifest, {}); });
  // The starter branch's commit is this one too, so partners can merge however each of them began.
  std::string base = partners.value_or("");
  if (!partners)
    base = workspace.branch.store({{"Start " + workspace.manifest.exercise + "\n", starter}}, "");
  Change(workspace).branch().switch_to(workspace.manifest.branch(), with_pair_named(workspace, base));
  begin_journal(workspace);
  visit.arrival.joined_partner = partners.has_value();
  visit.attempt([&] { visit.greet(); });
  return visit.arrival;
}

Arrival adopt_folder(Workspace workspace, Room& room, const Pairing& pairing) {
  FirstVisit visit(workspace, room);
  visit.arrival.joined_partner = visit.enter(pairing);
  // Partners who adopt the same files make the same commits.
  const Snapshot files = workspace.disk.files();
  const Paths untracked = workspace.disk.untracked();
  Snapshot starter = without(files, workspace.disk.left_behind());
  const Snapshot whole = starter;
  std::erase_if(starter, [&](const auto& file) {
    return includes(untracked, file.first) && !workspace.manifest.layout().is_source_of_the_kata(file.first);
  });
  starter[Manifest::path] = {workspace.manifest.with_pair("").text()};
  const std::string base =
      workspace.branch.store({{"Start " + workspace.manifest.exercise + "\n", starter}}, "");
  Change(workspace).store_the_manifest();
  Change(workspace).branch().switch_to(workspace.manifest.branch(), "");
  // A folder that is adopted a second time keeps its history.
  if (workspace.branch.state().head.empty()) {
    std::string head = with_pair_named(workspace, base);
    visit.arrival.waiting_for_a_pass = paths_of(without(whole, paths_of(starter)));
    if (!visit.arrival.waiting_for_a_pass.empty())
      head = workspace.branch.store(
          {{files_that_wait, overlaid(whole, {{Manifest::path, {workspace.manifest.text()}}})}}, head);
    Change(workspace).branch().move_to(head);
  } else if (workspace.branch.state().has_changes) {
    Change(workspace).commit("Begin again");
  }
  begin_journal(workspace);
  visit.take_and_greet();
  return visit.arrival;
}

Arrival adopt_workspace(Workspace workspace, Room& room, const Pairing& pairing) {
  const std::string former_pair = workspace.manifest.pair;
  FirstVisit visit(workspace, room);
  const bool partner_was_first = visit.enter(pairing);
  const bool is_new_pair = workspace.manifest.pair != former_pair;
  const Branch::State before = workspace.branch.state();
  if (before.name != workspace.manifest.branch())
    Change(workspace).branch().switch_to(workspace.manifest.branch(), "");
  const bool is_named = workspace.disk.files()[Manifest::path].text == workspace.manifest.text();
  if ((is_new_pair && !is_named) || before.head.empty()) {
    Change change(workspace);
    change.require_the_pairs_branch();
    change.store_the_manifest();
    change.commit("Begin as " + workspace.manifest.pair);
  }
  begin_journal(workspace);
  visit.arrival.joined_partner = is_new_pair && partner_was_first;
  visit.take_and_greet();
  return visit.arrival;
}

bool has_yet_to_join(const Workspace& workspace, const Round& round) {
  return workspace.manifest.exercise != round.exercise ||
         (round.is_a_repeat() && !has_begun(workspace, round));
}

void follow_the_round(const Workspace& workspace, const Round& round) {
  if (!has_yet_to_join(workspace, round)) note_joined_round(round.number, workspace.notes);
}

FreshStart start_afresh(Workspace workspace, Room& room, const Round& round, const Snapshot& starter) {
  const Snapshot fresh =
      overlaid(starter, {{Manifest::path, {manifest_of(starter).with_pair(workspace.manifest.pair).text()}}});

  FirstVisit visit(workspace, room);
  std::optional<std::string> theirs;
  visit.attempt([&] { theirs = room.fetch(workspace.manifest, {}); });
  const int kept = leave_the_last_round(workspace, round, theirs, fresh);
  // Without the room's branch to go on from, the new round lies on top of work that nobody has passed.
  if (theirs) visit.attempt([&] { room.push(workspace.manifest, "HEAD", Hooks::skip); });
  return {kept, visit.arrival.trouble};
}

}  // namespace kata
