#include "pairing/undo.hpp"

#include "workspace/journal_pages.hpp"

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

}  // namespace kata
