#include "adapters/cmake/cmake_project.hpp"
#include "adapters/os/terminal.hpp"
#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "views/views.hpp"

namespace kata {
namespace {

Exit run_approve(const std::string& test, const Output& output) {
  const Approved approved = approve(LocalWorkspace().workspace(), test);
  output.report({{{"approved", approved.files}, {"kept", approved.kept == 0 ? Json() : Json(approved.kept)}},
                 {words_for(approved, output.kata)}});
  return done_if(!approved.files.empty());
}

struct DownloadOptions {
  std::string name;
  std::string declaration;
  bool is_again = false;
};

Exit run_download(const DownloadOptions& options, const Output& /*output*/) {
  print_text(stdout, download({options.name, split(options.declaration, ';')}, options.is_again));
  return Exit::done;
}

}  // namespace

Exit test_once(const LoopOptions& options, const Output& output) {
  OpenWorkspace open(options);
  if (options.tcr) output.tell(tcr_notice, Tone::faint);
  Notes& notes = open.workspace().notes;
  if (const std::string caveat = open.caveat();
      !open.local().git().has_repository() || caveat != body_of_note(notes.read("notice"))) {
    output.tell(caveat, Tone::amber);
    if (open.local().git().has_repository() && !output.wants_json) notes.write("notice", as_a_note(caveat));
  }
  const Attempt attempt = open.attempt(open.options_for(options.only));
  output.report(reply_for(attempt, options.is_verbose));
  if (!attempt.run.proposals.empty())
    output.tell("If the new output is right, run " + output.kata("approve"), Tone::strong);
  output.tell(open.follow_up(attempt));
  if (attempt.run.is_green() || attempt.run.cause == Cause::failed)
    output.tell(open.measure_progress(attempt));
  output.tell(words_for(open.session().advice(), output.kata), Tone::faint);
  if (!output.wants_json) output.tell(summary_of(open.session().progress()));
  ignoring_errors([&] { open.project().prepare_for_edits(attempt.inputs, open.tester().on_save()); });
  return done_if(attempt.run.is_green() && !open.has_tcr_failed());
}

void declare_loop_options(CLI::App& parser, LoopOptions& options) {
  parser.add_flag("--tcr", options.tcr,
                  "Test, commit, revert: green commits, and red reverts all but the tests");
  declare_timeout(parser, options.timeout, "5; for a command, 120");
  parser.add_option("--only", options.only,
                    "Run only the tests whose names contain this; it is never a green");
  parser.add_flag("--verbose", options.is_verbose, "Show each test's name, and what it printed");
}

void declare_testing(Commands& commands) {
  auto [test_command, of_test] = commands.add(
      {"test", "Build and test once, and give a verdict", {"kata test", "kata test --only Spare --verbose"}},
      test_once);
  declare_loop_options(test_command, of_test);
  test_command.add_flag("--fresh", of_test.is_fresh, "First forget all that was built for this workspace");

  auto [approve_command, of_approve] = commands.add(
      {"approve", "Accept what an approval test has received", {"kata approve", "kata approve Report.Daily"}},
      run_approve);
  approve_command.add_option("TEST", of_approve, "Part of its file's name (default: every one)");

  // Not for people: files/adoption/dependencies.cmake calls it while CMake configures a project.
  auto [download_command, of_download] =
      commands.add({"download", "Fetch a dependency into the cache", {}}, run_download);
  download_command.add_option("NAME", of_download.name);
  download_command.add_option("DECLARATION", of_download.declaration);
  download_command.add_flag("--again", of_download.is_again);
  download_command.group("");
}

}  // namespace kata
