#include "cli/loop.hpp"

#include "adapters/tools/cache.hpp"
#include "text/lists.hpp"
#include "views/pairing_view.hpp"
#include "views/verdict_view.hpp"

namespace kata {
namespace {

std::optional<Exercise> exercise_if_known(const LocalWorkspace& local) {
  try {
    return exercise_of(local);
  } catch (const Error& error) {
    warn(std::string("Testing without steps or hints: ") + error.what());
    return std::nullopt;
  }
}

}  // namespace

void declare_options(CLI::App& parser, LoopOptions& options) {
  parser.add_flag("--tcr", options.tcr,
                  "Test, commit, revert: green commits, and red reverts all but the tests");
  declare_timeout(parser, options.timeout, "5; for a command, 120");
  parser.add_option("--only", options.only,
                    "Run only the tests whose names contain this; it is never a green");
  parser.add_flag("--verbose", options.is_verbose, "Show each test's name, and what it printed");
}

Loop::Loop(const LocalWorkspace& local, LoopOptions options, const Output& output, const OnWait& on_wait)
    : local_(local),
      options_(std::move(options)),
      kata_(output.kata),

      exercise_(exercise_if_known(local)),
      project_(project_of(local, exercise_.value_or(Exercise{}),
                          options_.timeout.value_or(RunOptions().timeout), on_wait)),
      project_of_checks_(project_of(local, exercise_.value_or(Exercise{}), timeout(), on_wait)),
      tester_(local.workspace().disk, project_->runner(), local.workspace().clock),
      session_(local.workspace(), exercise_, project_of_checks_->runner()) {
  if (options_.is_fresh) project_->forget_builds(local.workspace().disk.inputs());
}

Loop::~Loop() { prune_cache(); }

Attempt Loop::attempt(const std::string& only, const TestNames& left_out) {
  while (true) {
    if (auto attempt = tester_.attempt(
            {.timeout = timeout(), .folder = local_.root(), .only = only, .left_out = left_out}))
      return std::move(*attempt);
  }
}

std::string Loop::follow_up(const Attempt& attempt) {
  std::string news;
  const auto work = [&] {
    if (session_.record(attempt) && options_.tcr)
      news = words_for(session_.settle(attempt, for_the_checks()), kata_);
  };
  const auto error = error_from(work, kata_);
  return error ? "This run is not " + std::string(options_.tcr ? "committed or reverted: " : "recorded: ") +
                     error->words
               : news;
}

std::string Loop::measure_progress(const Attempt& attempt) {
  const auto error = error_from([&] { session_.measure_progress(attempt, for_the_checks()); }, kata_);
  return error ? "The steps are not measured: " + error->words : "";
}

void Loop::prepare_for_edits(const Attempt& attempt, const Cancellation& cancelled) const {
  try_while_idle([&] { project_->prepare_for_edits(attempt.inputs, cancelled); });
}

void Loop::look_ahead(const Attempt& attempt, const Cancellation& cancelled) const {
  try_while_idle([&] { project_->runner().look_ahead(attempt.inputs, cancelled); });
}

void Loop::try_while_idle(const std::function<void()>& work) const {
  try {
    error_from(work, kata_);
  } catch (const Cancelled&) {
    return;
  }
}

std::string Loop::caveat() const {
  return words_for(project_->runner().caveat_for(local_.workspace().disk.inputs()), kata_);
}

Reply reply_for(const Attempt& attempt, bool is_verbose) {
  const Run& run = attempt.run;
  Reply reply{json_of(run),
              Lines{headline_of(run)} + (is_verbose ? all_details_of : details_of)(run, attempt.inputs)};
  if (!is_verbose) return reply;
  for (std::size_t at = 0; at < run.failures.size(); ++at) {
    if (!run.failures[at].in_full.empty()) reply.json["failures"][at]["in_full"] = run.failures[at].in_full;
  }
  reply.json["printed"] = Json::array();
  for (const auto& [test, text] : run.printed)
    reply.json["printed"].push_back({{"test", test}, {"text", text}});
  return reply;
}

}  // namespace kata
