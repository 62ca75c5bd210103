#include "pairing/pairing.hpp"

namespace kata {
namespace {

std::optional<Entry> destination_in(const Journal& journal, std::optional<int> run) {
  const auto find_in = [&](const History& history) {
    return run ? numbered(history, *run) : safe_point(history);
  };
  const History history = latest_until(journal, find_in);
  const Entry* found = find_in(history);
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

}  // namespace

Undone undo(const Workspace& workspace, std::optional<int> run) {
  Change change(workspace);
  change.require_no_unfinished_command();
  const auto destination = destination_in(workspace.journal, run);
  if (!destination) return {};

  const Snapshot current = workspace.disk.files();
  const Snapshot wanted =
      with_folders_of(current, {Manifest::path}, workspace.journal.files_at(destination->commit));
  if (wanted == current) return {destination};
  const int kept = change.keep(current);
  const Replaced replaced = change.replace(current, wanted);
  change.note({.event = Event::undo}, wanted);
  return {destination, replaced, kept};
}

Approved approve(const Workspace& workspace, const std::string& test) {
  Change change(workspace);
  const Snapshot files = workspace.disk.files();
  auto chosen = workspace.disk.received();
  std::erase_if(chosen, [&](const Received& each) {
    const bool is_named = contains(each.path, test) || contains(each.approved_path(), test);
    return !is_named || !is_from_the_last_run(each, workspace.notes);
  });
  // A test's whole name means that test alone, although it begins another's.
  const auto is_longer = [&](const Received& each) { return !contains(each.path, test + "."); };
  if (!std::ranges::all_of(chosen, is_longer)) std::erase_if(chosen, is_longer);

  Snapshot wanted = files;
  for (const Received& received : chosen) wanted[received.approved_path()] = {received.text};
  const Paths changed = changed_paths(files, wanted);
  if (changed.empty()) return {};

  const int kept = change.note({.event = Event::kept, .approved = changed}, files).status.number;
  const Paths approved = change.replace(files, wanted).changed;
  for (const Received& received : chosen) {
    if (includes(approved, received.approved_path())) change.discard(received);
  }
  return {approved, kept};
}

}  // namespace kata
