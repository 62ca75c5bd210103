#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "text/text.hpp"
#include "views/views.hpp"
#include "workspace/workspace.hpp"

namespace kata {
namespace {

Exit run_pass(const bool& skips_hooks, const Output& output) {
  LocalWorkspace local;
  const Passed passed = pass(local.workspace(), local.room(), skips_hooks ? Hooks::skip : Hooks::run);
  const std::string words = words_for(passed, output.kata);
  if (passed.was_refused()) throw Refusal(words);
  output.report(
      {{{"pushed", passed.was_pushed()}, {"message", words}, {"left_behind", passed.left_behind}}, {words}});
  return Exit::done;
}

// An editor that saves by itself must not make a person type the command again.
Taken take_between_saves(LocalWorkspace& local) {
  for (int tries = 1;; ++tries) {
    try {
      return take(local.workspace(), local.room());
    } catch (const SavedJustNow&) {
      if (tries == 3) throw;
    }
  }
}

// A green on this screen was run on this laptop, on these files.
void add_where_things_stand(const LoopOptions& options, const Output& output, Reply& reply) {
  OpenWorkspace open(options);
  const Attempt attempt = open.attempt(open.options_for(""));
  output.tell(open.follow_up(attempt));
  if (attempt.run.cause != Cause::timeout) output.tell(open.measure_progress(attempt));
  const Reply verdict = reply_for(attempt, /*is_verbose=*/false);
  reply.json["run"] = verdict.json;
  reply.json["step"] = json_of(open.session().progress());
  reply.lines = verdict.lines;
  reply.lines.emplace_back(summary_of(open.session().progress()), Tone::strong);
}

Exit run_take(const LoopOptions& options, const Output& output) {
  LocalWorkspace local;
  const Taken taken = take_between_saves(local);
  const std::string words = words_for(taken, output.kata);
  if (taken.result == Taken::Result::room_out_of_reach) throw Refusal(words);
  if (!output.wants_json) output.tell(words);
  Reply reply{{{"taken", taken.brought_news()}, {"message", words}}};
  if (!taken.rescue_branch.empty()) reply.json["rescue"] = taken.rescue_branch;
  for (const auto& [path, file] : taken.our_versions)
    reply.json["yours"].push_back({{"file", path}, {"text", file.text}});
  if (!taken.also_driving.empty()) reply.json["also_driving"] = taken.also_driving;
  if (taken.brought_news()) add_where_things_stand(options, output, reply);
  output.report(reply);
  return Exit::done;
}

constexpr int runs_on_a_page = 40;

struct LogOptions {
  std::optional<int> run;
  std::optional<int> last;
  bool wants_all = false;
};

void show_run(int number, const Journal& journal, const Output& output) {
  const History history = latest_until(journal, [&](const History& some) {
    const Entry* entry = numbered(some, number);
    return entry != nullptr && &first_with_the_files_of(*entry, some) != some.data();
  });
  const Entry* entry = numbered(history, number);
  if (entry == nullptr) throw Refusal(fmt::format("there is no run {}: see {}", number, output.kata("log")));
  const std::string& commit = first_with_the_files_of(*entry, history).commit;
  output.report(reply_for(*entry, journal.files_at(commit), journal.changes_by({commit})[commit]));
}

// The number of the last run before those that are wanted, or 0.
int last_left_out(const History& history, int wanted) {
  return std::max(status_of(history).number - wanted, 0);
}

void list_runs(const LogOptions& options, const Journal& journal, const Output& output) {
  const bool lists_all = options.wants_all || (output.wants_json && !options.last);
  const int wanted = lists_all ? Journal::all : options.last.value_or(runs_on_a_page);
  const auto reaches_back = [&](const History& some) {
    return numbered(some, last_left_out(some, wanted) + 1) != nullptr && last_left_out(some, wanted) > 0;
  };
  const History history =
      lists_all ? with_amendments_folded(journal.latest(Journal::all)) : latest_until(journal, reaches_back);
  const int left_out = last_left_out(history, wanted);
  if (left_out > 0)
    output.tell(
        fmt::format("For the {} before these: {}", counted(left_out, "run"), output.kata("log --all")),
        Tone::faint);
  for (const auto& entry : history) {
    if ((left_out == 0 || entry.status.number > left_out) && (entry.is_numbered() || !output.wants_json))
      output.report(reply_for(entry));
  }
  if (status_of(history).runs == 0) output.tell("No runs yet. Make one with " + output.kata("test"));
}

Exit run_log(const LogOptions& options, const Output& output) {
  const LocalWorkspace local;
  if (options.run) {
    show_run(*options.run, local.workspace().journal, output);
  } else {
    list_runs(options, local.workspace().journal, output);
  }
  return Exit::done;
}

Exit run_undo(const std::optional<int>& run, const Output& output) {
  const Undone undone = undo(LocalWorkspace().workspace(), run);
  if (!undone.destination) throw Refusal(words_for(undone, output.kata));
  output.report(reply_for(undone, output.kata));
  return Exit::done;
}

CLI::Validator run_number() {
  return number_up_to(std::numeric_limits<int>::max(), "a run's number: see kata log");
}

}  // namespace

void declare_pairing(Commands& commands) {
  auto [pass_command, of_pass] =
      commands.add({"pass", "Commit and push for your partner, green or red", {"kata pass"}}, run_pass);
  pass_command.add_flag("--no-verify", of_pass, "Commit and push without git's hooks and signing");

  auto [take_command, of_take] =
      commands.add({"take", "Bring in your partner's work, keeping your own", {"kata take"}}, run_take);
  declare_timeout(take_command, of_take.timeout, "5");

  auto [log_command, of_log] = commands.add(
      {"log", "List the latest runs, or show what one changed", {"kata log", "kata log 7", "kata log --all"}},
      run_log);
  log_command.add_option("RUN", of_log.run, "A run's number")->transform(run_number());
  CLI::Option* last =
      log_command.add_option("--last", of_log.last, "List so many runs (default 40; with --json, all)")
          ->type_name("COUNT")
          ->transform(number_up_to(Journal::all, "a count of runs"));
  log_command.add_flag("--all", of_log.wants_all, "List every run")->excludes(last);

  auto [undo_command, of_undo] = commands.add(
      {"undo", "Go back to the last green run of your turn, or to any run", {"kata undo", "kata undo 7"}},
      run_undo);
  undo_command.add_option("RUN", of_undo, "A number from kata log")->transform(run_number());
}

}  // namespace kata
