#include "adapters/command/command_output.hpp"

#include <fmt/format.h>

#include "adapters/tools/cmake_output.hpp"
#include "adapters/tools/googletest_output.hpp"
#include "model/code.hpp"
#include "model/places.hpp"
#include "text/columns.hpp"

namespace kata {
namespace {

// From the first line that names a place in the code, or else the last few lines.
std::string gist_of(const std::string& output, const Failure& place) {
  const Pieces lines = lines_of(trimmed(output));
  auto first = std::find_if(lines.begin(), lines.end(), [&](const auto& line) {
    return place.line > 0 && contains(line, file_name_of(place_of(place)));
  });
  if (first == lines.end()) first -= std::min<std::ptrdiff_t>(std::ssize(lines), 9);
  return clipped(joined({first, lines.end()}, "\n"), 4000);
}

Run failed_by(const Outcome& outcome, Run run, const Snapshot& code) {
  std::string ending = fmt::format("Exit code {}.", outcome.code);
  run.cause = Cause::failed;
  if (outcome.end == Outcome::End::signalled) {
    ending = fmt::format("Ended by signal {}.", outcome.code);
    run.cause = Cause::crashed;
  } else if (outcome.end != Outcome::End::exited) {
    ending = "Stopped at the limit of time or output. Is there an endless loop?";
    run.cause = Cause::timeout;
  }
  Failure failure = first_place_in(outcome.out, code);
  failure.message = trimmed(ending + "\n" + gist_of(outcome.out, failure));
  run.failures = {failure};
  run.failed = run.passed + run.skipped > 0 ? 1 : 0;
  return run;
}

// They give names and counts where no report does, and may show that a green is none.
std::optional<Run> googletests_own_words(const Run& reported, const Outcome& outcome, const Snapshot& code) {
  if (!reported.is_green() || !is_googletest_output(outcome.out)) return std::nullopt;
  const Run own_words = judge(evidence_in_googletest_output(outcome, code));
  const bool adds_something =
      outcome.code == 0 ? !own_words.is_green() || reported.passed == 0 : !own_words.failing.empty();
  return adds_something ? std::optional(own_words) : std::nullopt;
}

Run worse_of(Run reported, const Outcome& outcome, const Snapshot& code) {
  if (outcome.end != Outcome::End::exited) return failed_by(outcome, reported, code);
  if (reported.verdict() == Verdict::red) return reported;
  if (auto errors = outcome.code != 0 ? build_errors_in(outcome.out, code) : std::vector<Failure>{};
      !errors.empty())
    return {.cause = Cause::compile_error, .failures = std::move(errors)};
  if (const auto own_words = googletests_own_words(reported, outcome, code)) return *own_words;
  return outcome.code == 0 ? reported : failed_by(outcome, reported, code);
}

}  // namespace

Run with_the_commands_end(Run reported, const Outcome& outcome, const Snapshot& code) {
  Run run = worse_of(std::move(reported), outcome, code);
  if (run.cause == Cause::no_tests && !run.failures.empty())
    run.failures.front().message += "\n" + gist_of(outcome.out, {});
  std::erase_if(run.printed, [](const Printout& each) { return each.test.empty(); });
  run.printed.push_back({"", outcome.out});
  return run;
}

}  // namespace kata
