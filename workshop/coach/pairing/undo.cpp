#include "pairing/undo.hpp"

namespace kata {
namespace {

// Most undos go back a few runs, so a long journal is read only as far as is needed.
std::optional<Entry> destination_in(const Journal& journal, std::optional<int> run) {
  for (int most = Workspace::recent;; most *= 8) {
    const History entries = journal.latest(most);
    const History history = with_amendments_folded(entries);
    if (const Entry* found = run ? numbered(history, *run) : safe_point(history)) return *found;
    if (std::ssize(entries) < most / 2) return std::nullopt;
  }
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

}  // namespace kata
