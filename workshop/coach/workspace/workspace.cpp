#include "workspace/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "model/files/snapshot.hpp"

namespace kata {
namespace {

const std::string owners_branch_note = "owners-branch";

// The branch on which the pair has been working, if the owner has another one checked out now.
std::optional<std::string> branch_left_by_the_owner(const Workspace& workspace) {
  const std::string now = workspace.disk.owners_branch();
  if (now.empty()) return std::nullopt;
  const std::string before = trimmed(body_of_note(workspace.notes.read(owners_branch_note)));
  if (before.empty()) workspace.notes.write(owners_branch_note, as_a_note(now + "\n"));
  return before.empty() || before == now ? std::nullopt : std::optional(before);
}

const std::string received_note = "received";

std::string line_for(const Received& received) { return digest(received.path + "\n" + received.text); }

}  // namespace

History latest_until(const Journal& journal, const std::function<bool(const History&)>& is_enough) {
  for (int most = 2 * Workspace::recent;; most *= 8) {
    const History entries = journal.latest(most);
    History history = with_amendments_folded(entries);
    // Damaged entries are left out, so a few less than were asked for is not yet the beginning.
    if (is_enough(history) || std::ssize(entries) < most / 2) return history;
  }
}

void Change::follow_the_owner(const Workspace& workspace) {
  if (!branch_left_by_the_owner(workspace)) return;
  workspace.notes.write(owners_branch_note, "");
  Change change(workspace);
  if (workspace.branch.state().has_changes) change.commit("Go on from " + workspace.disk.owners_branch());
  change.note({.event = Event::start}, workspace.disk.files());
}

Change::Change(const Workspace& workspace)
    : workspace_(workspace),
      files_(workspace.writers.files_),
      lock_(files_.lock()),
      recent_(workspace.journal.latest(Workspace::recent)) {
  if (const auto left = branch_left_by_the_owner(workspace))
    throw Refusal(
        fmt::format("git has switched this folder away from {}: to go back, run git checkout {}; to go on "
                    "with the files as they are now, run {} start --here",
                    *left, shell_word(*left), the_coach));
  keep_displaced_saves();
}

const Entry& Change::note(Entry entry, const Snapshot& files) {
  entry.time = workspace_.clock.now();
  entry.pair = workspace_.manifest.pair;
  entry.exercise = workspace_.manifest.exercise;
  entry.driver = workspace_.branch.driver().name;
  entry.files = fingerprint(files);
  entry.code = workspace_.manifest.layout().code_fingerprint(files);
  entry.typed = workspace_.manifest.layout().typed_fingerprint(files);
  entry.round = joined_round(workspace_.notes);
  entry.status = status_after(status_of(recent_), entry);
  return recent_.emplace_back(workspace_.journal.append(std::move(entry), files));
}

int Change::keep(const Snapshot& files) {
  const auto same =
      std::find_if(recent_.rbegin(), recent_.rend(), [wanted = fingerprint(files)](const Entry& entry) {
        return entry.is_numbered() && entry.files == wanted;
      });
  return (same != recent_.rend() ? *same : note({.event = Event::kept}, files)).status.number;
}

bool Change::is_stored(const Snapshot& files, const Paths& at_risk) const {
  const auto has_them = [wanted = fingerprint(files)](const Entry& entry) { return entry.files == wanted; };
  if (within(files, at_risk).empty() || std::ranges::any_of(recent_, has_them)) return true;
  const std::string head = workspace_.branch.state().head;
  return !head.empty() && within(workspace_.branch.files_at(head), at_risk) == within(files, at_risk);
}

Replaced Change::replace(const Snapshot& recorded, const Snapshot& wanted) {
  if (!is_stored(recorded, changed_paths(recorded, wanted))) keep(recorded);
  Replaced replaced{changed_paths(recorded, wanted), files_.replace(recorded, wanted)};
  std::erase_if(replaced.changed, [&](const auto& path) { return includes(replaced.saved_meanwhile, path); });
  keep_displaced_saves();
  return replaced;
}

void Change::store_the_manifest() {
  const Snapshot files = workspace_.disk.files();
  replace(files, overlaid(files, {{Manifest::path, {workspace_.manifest.text()}}}));
}

Replaced Change::check_out(const std::string& commit, const Snapshot& recorded) {
  Replaced replaced = replace(recorded, workspace_.branch.files_on_moving_to(commit, recorded));
  branch().move_to(commit);
  return replaced;
}

void Change::discard(const Received& received) {
  try {
    files_.replace({{received.path, {received.text}}}, {});
  } catch (const Refusal&) {
    return;  // It has changed since, or is not a plain file, so it stays.
  }
}

void Change::keep_displaced_saves() {
  for (const Snapshot& save : files_.displaced_saves()) {
    keep(overlaid(workspace_.disk.files(), save));
    files_.forget_displaced(save);
  }
}

Branch::State Change::require_no_unfinished_command() {
  Branch::State state = workspace_.branch.state();
  if (!state.unfinished_command.empty())
    refuse(
        fmt::format("a {0} is in progress: fix the files and run git add -A && git {0} --continue, or run "
                    "git {0} --abort",
                    state.unfinished_command));
  return state;
}

Branch::State Change::require_the_pairs_branch() {
  Branch::State state = require_no_unfinished_command();
  if (state.has_conflicts) refuse("a file has conflict markers: see git status, fix it and run git add -A");
  const std::string ours = workspace_.manifest.branch();
  if (workspace_.manifest.pair.empty() || state.name.starts_with("starter/") ||
      state.name.starts_with("solution/"))
    refuse(lack_of_a_pair);
  if (state.name.empty()) {
    if (state.has_changes) commit("Work on a detached HEAD");
    refuse(fmt::format("HEAD is detached: your work is on {0}; run git switch {1} && git merge {0}", rescue(),
                       ours));
  }
  if (state.name != ours)
    refuse(fmt::format("you are on the branch {0}, not {1}: run git switch --merge {1} && git merge {2}",
                       state.name, ours, shell_word(state.name)));
  return state;
}

void Change::commit(const std::string& message, Hooks hooks, const Snapshot* as_tested) {
  const auto complaint = branch().commit(message, hooks, as_tested);
  // A hook may have run the coach, which added to the journal.
  if (hooks == Hooks::run) recent_ = workspace_.journal.latest(1);
  if (complaint)
    refuse(fmt::format(
        "git or one of its hooks refused:\n{}\nFix that, or skip hooks and signing with {} pass --no-verify",
        trimmed(*complaint), the_coach));
}

std::string Change::rescue() {
  const std::string commit = workspace_.branch.state().head;
  std::string name = "rescue/" + workspace_.manifest.pair + "-" + commit.substr(0, 7);
  branch().set_branch(name, commit);
  return name;
}

void Change::refuse(const std::string& why) {
  throw Refusal(fmt::format("{}\nYour files are kept as run {}.", why, keep(workspace_.disk.files())));
}

std::chrono::seconds turn_length_in(const std::string& text) {
  const bool in_seconds = text.ends_with('s');
  const int count =
      whole_number(in_seconds || text.ends_with('m') ? text.substr(0, text.size() - 1) : text).value_or(0);
  if (count < 1)
    throw Error("'" + text + "' is not the length of a turn: write it as in --turn 4m or --turn 90s");
  return in_seconds ? std::chrono::seconds(count) : std::chrono::minutes(count);
}

Duration time_left_in_turn(std::chrono::seconds length, Notes& notes, const Clock& clock) {
  const std::string heading = fmt::format("seconds {}\ndeadline ", length.count());
  if (const std::string stored = body_of_note(notes.read("turn")); stored.starts_with(heading)) {
    const Duration left = Time(Duration(std::atoll(&stored[heading.size()]))) - clock.now();
    if (left <= length) return left;  // Otherwise the clock was put back.
  }
  const Time deadline = clock.now() + length;
  notes.write("turn", as_a_note(fmt::format("{}{}\n", heading, deadline.time_since_epoch().count())));
  return length;
}

void end_turn(Notes& notes) { notes.write("turn", ""); }

void note_received(const std::vector<Received>& received, Notes& notes) {
  std::string text;
  for (const Received& each : received) text += line_for(each) + "\n";
  notes.write(received_note, text.empty() ? "" : as_a_note(text));
}

bool is_from_the_last_run(const Received& received, const Notes& notes) {
  return includes(lines_of(body_of_note(notes.read(received_note))), line_for(received));
}

}  // namespace kata
