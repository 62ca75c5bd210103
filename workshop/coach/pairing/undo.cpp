#include "pairing/undo.hpp"

#include <fmt/core.h>

#include "model/error.hpp"
#include "system/branch.hpp"
#include "system/git_objects.hpp"
#include "system/installation.hpp"
#include "system/journal.hpp"

namespace kata {
namespace {

std::string description_of(const Entry& entry) {
  if (entry.event == Event::take) return "the state as taken";
  if (entry.event == Event::catch_up) return "the checkpoint";
  if (entry.event == Event::start) return "the start";
  return fmt::format("run {} ({})", entry.standing.number,
                     entry.event == Event::run ? name_of(entry.run.verdict()) : "untested");
}

}  // namespace

int run_number_in(const std::string& text) {
  if (const auto number = whole_number(text)) return *number;
  throw Error("'" + text + "' is not a run's number: see " + kata_command("log"));
}

const Entry& require_run(const History& history, int number) {
  if (const Entry* entry = numbered(history, number)) return *entry;
  throw Refusal(fmt::format("there is no run {}: see {}", number, kata_command("log")));
}

Undone undo(const Workspace& workspace, std::optional<int> run) {
  Journal journal(workspace);
  // Finishing the merge afterwards would silently drop the partner's side of it.
  require_no_merge_in_progress(workspace, journal);
  const auto find_in = [&](const History& history) {
    return run ? numbered(history, *run) : safe_point(history);
  };
  History history = with_progress_folded(journal.recent());
  if (find_in(history) == nullptr) history = with_progress_folded(journal.all());
  const Entry* destination = run ? &require_run(history, *run) : safe_point(history);
  if (destination == nullptr)
    throw Refusal("there is no green run to go back to: see " + kata_command("log"));

  const Snapshot current = workspace.files();
  const Words manifest = {"kata.toml"};
  const Snapshot wanted = overlaid(without(snapshot_at(workspace.git(), destination->commit), manifest),
                                   within(current, manifest));
  Undone undone{.destination = description_of(*destination), .changed = {}};
  if (wanted == current) return undone;
  undone.kept = journal.keep(current);
  undone.changed = workspace.change_files(current, wanted);
  journal.append({.event = Event::undo}, wanted);
  return undone;
}

std::string text_of(const Undone& undone) {
  if (undone.changed.empty()) {
    return fmt::format("You are at {} already. To go elsewhere, pick a run from {}", undone.destination,
                       kata_command("log"));
  }
  return fmt::format("Back at {}; changed {}.\nTo undo this: {}", undone.destination,
                     joined(undone.changed, ", "), kata_command(fmt::format("undo {}", undone.kept)));
}

}  // namespace kata
