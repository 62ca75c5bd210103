#include "adapters/command/command_project.hpp"

#include <fmt/format.h>

#include <map>

#include "adapters/tools/output.hpp"
#include "formats/workspace_format.hpp"
#include "model/source/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// From the first line that names a place in the code, or else the last few lines.
std::string gist_of(const std::string& output, const Failure& place) {
  const Strings lines = lines_of(trimmed(output));
  auto first = std::ranges::find_if(lines, [&](const auto& line) {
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

  // A summary gives the counts where no report does, and may only lower the verdict.
  const auto summary = reported.is_green() ? summary_in(outcome.out) : std::nullopt;
  if (summary && reported.passed == 0)
    std::tie(reported.passed, reported.skipped) = std::tie(summary->passed, summary->skipped);
  if (summary && summary->failed > 0) {
    Run run = failed_by(outcome, reported, code);
    run.failed = summary->failed;
    if (outcome.code == 0) run.failures.front().message.insert(0, "Its own summary has failures. ");
    return run;
  }
  if (outcome.code != 0) return failed_by(outcome, reported, code);
  if (summary && reported.passed == 0)
    return {.cause = Cause::no_tests,
            .skipped = summary->skipped,
            .failures = {{.file = Manifest::path, .message = "The command ran no test: check `command`."}}};
  return reported;
}

// Each with a stamp that changes when it is written.
using Reports = std::map<fs::path, std::string>;

// The report, or the XML files anywhere in a folder of reports.
Reports reports_at(const fs::path& place) {
  if (!is_directory(place)) return exists(place) ? Reports{{place, stamp_of({place})}} : Reports{};
  Reports reports;
  for (const auto& path : entries_of(place)) {
    if (is_directory(path) ? !is_symlink(path) : lowercase(path.extension()) == ".xml")
      reports.merge(reports_at(path));
  }
  return reports;
}

class CommandProgram : public TestProgram {
 public:
  CommandProgram(fs::path folder, Snapshot code)
      : folder_(std::move(folder)), code_(std::move(code)), manifest_(manifest_of(code_)) {}

  const std::vector<Failure>& errors() const override { return no_errors_; }

  Run run(const RunOptions& options) const override {
    if (!options.only.empty())
      throw Error(
          "kata cannot choose among a command's tests: leave out --only, or put a filter in kata.toml's "
          "command");

    const Reports old_reports = reports();
    const Outcome outcome = execute_the_command(options);
    return with_the_commands_end(
        manifest_.report.empty() ? Run{.cause = Cause::passed} : run_reported_since(old_reports), outcome,
        code_);
  }

 private:
  std::string shortened(const std::string& text) const { return replaced(text, folder_.string() + "/", ""); }
  Reports reports() const {
    return manifest_.report.empty() ? Reports{} : reports_at(folder_ / manifest_.report);
  }

  Outcome execute_the_command(const RunOptions& options) const {
    const Outcome outcome = execute({.arguments = manifest_.command,
                                     .folder = folder_,
                                     .set = {"APPROVAL_TESTS_USE_REPORTER=QuietReporter", "NO_COLOR=1"},
                                     .unset = {"GTEST_", "MAKEFLAGS="},
                                     .timeout = options.timeout,
                                     .output_limit = std::size_t{8} << 20U,
                                     .cancelled = options.cancelled,
                                     .ends_with_the_coach = true});
    require_folder(folder_);
    if (outcome.end == Outcome::End::not_started)
      throw Error(outcome.err + ": install it, or fix `command` in kata.toml");
    if (!outcome.succeeded()) require_free_space(folder_);
    return {outcome.end, outcome.code, without_colours(shortened(outcome.out + outcome.err))};
  }

  Run run_reported_since(const Reports& old_reports) const {
    const auto without_tests = [](const std::string& why) {
      return Run{.cause = Cause::no_tests, .failures = {{.file = Manifest::path, .message = why}}};
    };
    std::vector<Run> runs;
    for (const auto& [path, stamp] : reports()) {
      if (old_reports.contains(path) && old_reports.at(path) == stamp) continue;
      const JUnitReport report = junit_report_in(shortened(read_text(path).value_or("")), code_);
      if (report.kind == JUnitReport::Kind::broken)
        return without_tests(shortened(path) +
                             " is not a whole JUnit XML report: have the command write one, or fix `report`");
      if (report.kind == JUnitReport::Kind::junit) runs.push_back(judge(report.evidence));
    }
    return runs.empty() ? without_tests("The command wrote no JUnit XML to " + manifest_.report +
                                        ": have it do so, or fix `report`")
                        : combined(runs);
  }

  fs::path folder_;
  Snapshot code_;
  Manifest manifest_;
  std::vector<Failure> no_errors_;
};

class CommandProject : public Project {
 public:
  explicit CommandProject(fs::path folder) : folder_(std::move(folder)) {}

  bool knows_how_code_is_compiled() const override { return false; }
  Duration usual_timeout() const override { return std::chrono::minutes(2); }
  bool can_read_code() const override { return false; }
  Outlines outlines_of(const Snapshot& /*code*/, const std::string& /*folder*/) const override {
    throw unknown_build();
  }
  Coverage coverage_of(const Snapshot& /*code*/, Duration /*timeout*/) const override {
    throw unknown_build();
  }

  std::unique_ptr<TestProgram> build(const Snapshot& code, const Cancellation& /*cancelled*/) const override {
    return std::make_unique<CommandProgram>(folder_, code);
  }

  Caveat caveat_for(const Snapshot& code) const override {
    return manifest_of(code).report.empty() ? Caveat::only_an_exit_code : Caveat::none;
  }

 private:
  fs::path folder_;
};

}  // namespace

Run with_the_commands_end(Run reported, const Outcome& outcome, const Snapshot& code) {
  Run run = worse_of(std::move(reported), outcome, code);
  if (run.cause == Cause::no_tests && !run.failures.empty())
    run.failures.front().message += "\n" + gist_of(outcome.out, {});
  std::erase_if(run.printed, [](const Printout& each) { return each.test.empty(); });
  run.printed.push_back({"", outcome.out});
  return run;
}

std::unique_ptr<Project> command_project(fs::path folder) {
  return std::make_unique<CommandProject>(std::move(folder));
}

}  // namespace kata
