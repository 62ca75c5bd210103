#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/desk.hpp"
#include "views/log_view.hpp"

namespace kata {
namespace {

struct LogOptions {
  std::optional<int> run;
};

void show_run(int number, const History& history, const Journal& journal, const Output& output) {
  const Entry* entry = numbered(history, number);
  if (entry == nullptr) throw Refusal(fmt::format("there is no run {}: see {}", number, output.kata("log")));
  const std::string& commit = first_with_the_files_of(*entry, history).commit;
  output.report(reply_for(*entry, journal.files_at(commit), journal.changes_by({commit})[commit]));
}

Exit run_log(const LogOptions& options, const Output& output) {
  const Desk desk;
  const Journal& journal = desk.workspace().journal;
  const History history = with_amendments_folded(journal.latest(Journal::all));
  if (options.run) {
    show_run(*options.run, history, journal, output);
    return Exit::done;
  }
  for (const auto& entry : history) {
    if (entry.is_numbered() || !output.wants_json) output.report(reply_for(entry));
  }
  if (last_run(history) == nullptr) output.tell("No runs yet. Make one with " + output.kata("test"));
  return Exit::done;
}

}  // namespace

void declare_log(Commands& commands) {
  auto [parser, options] =
      commands.add({"log", "List the runs, or show what one changed", {"kata log", "kata log 7"}}, run_log);
  parser.add_option("RUN", options.run, "A run's number")->transform(run_number());
}

}  // namespace kata
