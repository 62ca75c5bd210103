#include <fmt/core.h>

#include <limits>

#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "loop/verdict_view.hpp"
#include "pairing/undo.hpp"
#include "system/git_objects.hpp"
#include "system/installation.hpp"
#include "system/journal.hpp"

namespace kata {
namespace {

Json json_of_entry(const Entry& entry) {
  Json json = {{"run", entry.standing.number},
               {"time", iso_time(entry.time)},
               {"event", name_of(entry.event)},
               {"driver", entry.driver}};
  json.update(json_of(entry.run));
  json["tests"] = entry.run.tests;
  json["step"] = entry.standing.progress.is_known() ? json_of(entry.standing.progress) : Json();
  json["commit"] = entry.commit;
  return json;
}

Line line_of_entry(const Entry& entry) {
  const std::string time = iso_time(entry.time).substr(11);
  if (!entry.is_numbered())
    return {fmt::format("      {}  {} by {}", time, name_of(entry.event), entry.driver), Tone::faint};
  Line line(fmt::format("{:>4}  {}  ", entry.standing.number, time));
  if (entry.event == Event::kept) return line.add("kept   files that were saved but not tested");
  return line.add(fmt::format("{:<7}", name_of(entry.run.verdict())), tone_of(entry.run.verdict()))
      .add(summary_of(entry.run))
      .add(entry.standing.progress.preserved ? "" : ", behaviour changed", Tone::amber)
      .add("  " + joined(entry.run.failing_tests(), ", "), Tone::faint);
}

void show_run(const Invocation& invocation, const Git& git, const Entry& entry) {
  // From the last entry with other files: the one just before may hold the same code, untested.
  std::string diff;
  for (const auto& earlier : lines_of(git.run({"rev-list", "--skip=1", "--max-count=8", entry.commit}))) {
    diff = git.run({"diff-tree", "--patch", "--no-prefix", earlier, entry.commit});
    if (!diff.empty()) break;
  }
  Lines lines = {line_of_entry(entry)};
  lines += details_of(entry.run, snapshot_at(git, entry.commit));
  for (const auto& line : lines_of(diff)) {
    const Tone of_a_change = line.starts_with('+') ? Tone::green : Tone::red;
    lines.emplace_back(line, line.starts_with('+') || line.starts_with('-') ? of_a_change : Tone::plain);
  }
  Json json = json_of_entry(entry);
  json["diff"] = diff;
  report(invocation, json, lines);
}

int run_log(const Invocation& invocation) {
  const Workspace workspace = Workspace::around_here();
  const History history = with_progress_folded(
      read_journals(workspace.repository(), {own_journal_ref}, std::numeric_limits<int>::max()));
  if (invocation.has("RUN")) {
    show_run(invocation, workspace.git(), require_run(history, run_number_in(invocation.text("RUN"))));
    return done;
  }
  for (const auto& entry : history) {
    if (entry.is_numbered() || !invocation.wants_json())
      report(invocation, json_of_entry(entry), {line_of_entry(entry)});
  }
  if (last_run(history) == nullptr) tell(invocation, "No runs yet. Make one with " + kata_command("test"));
  return done;
}

}  // namespace

Subcommand log_command() {
  return {"log",
          "List the runs, or show what one changed",
          {{"RUN", "A run's number"}},
          {"kata log", "kata log 7"},
          run_log};
}

}  // namespace kata
