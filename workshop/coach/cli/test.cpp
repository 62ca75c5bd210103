#include "cli/open_workspace.hpp"
#include "views/guidance_view.hpp"
#include "views/pairing_view.hpp"
#include "views/verdict_view.hpp"

namespace kata {

Exit test_once(const LoopOptions& options, const Output& output) {
  OpenWorkspace open(options);
  if (options.tcr) output.tell(tcr_notice, Tone::faint);
  output.tell(open.caveat(), Tone::amber);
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
  return done_if(attempt.run.is_green());
}

void declare_test(Commands& commands) {
  auto [parser, options] = commands.add(
      {"test", "Build and test once, and give a verdict", {"kata test", "kata test --only Spare --verbose"}},
      test_once);
  declare_loop_options(parser, options);
  parser.add_flag("--fresh", options.is_fresh, "First forget all that was built for this workspace");
}

void declare_loop_options(CLI::App& parser, LoopOptions& options) {
  parser.add_flag("--tcr", options.tcr,
                  "Test, commit, revert: green commits, and red reverts all but the tests");
  declare_timeout(parser, options.timeout, "5; for a command, 120");
  parser.add_option("--only", options.only,
                    "Run only the tests whose names contain this; it is never a green");
  parser.add_flag("--verbose", options.is_verbose, "Show each test's name, and what it printed");
}

}  // namespace kata
