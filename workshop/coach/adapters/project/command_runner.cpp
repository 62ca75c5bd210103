#include "adapters/project/command_runner.hpp"

#include <fmt/format.h>

#include "adapters/build/test_process.hpp"
#include "adapters/project/framework_reports.hpp"
#include "formats/workspace_format.hpp"
#include "text/columns.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

// Each with something that changes when it is written.
using Reports = std::map<fs::path, std::string>;

// The report, or the XML files of a folder of reports.
Reports reports_at(const fs::path& place) {
  Reports reports;
  for (const auto& path : is_directory(place) ? entries_of(place) : std::vector{place}) {
    if (is_regular_file(path) && (path == place || path.extension() == ".xml"))
      reports[path] = stamp_of({path});
  }
  return reports;
}

// Without colours, and from the first line that names a place in the code, or else the last few.
std::string gist_of(const std::string& output, const Failure& place) {
  Pieces lines;
  for (const auto& line : lines_of(trimmed(output))) {
    const Pieces parts = split(line, '\x1b');
    std::string& plain = lines.emplace_back();
    for (const auto& part : parts)
      plain += &part == parts.data() || part.empty()
                   ? part
                   : part.substr(std::min(part.find_first_of("mK"), part.size() - 1) + 1);
  }
  auto first = std::find_if(lines.begin(), lines.end(), [&](const auto& line) {
    return place.line > 0 && contains(line, fs::path(place_of(place)).filename().string());
  });
  if (first == lines.end()) first -= std::min<std::ptrdiff_t>(std::ssize(lines), 9);
  return clipped(joined({first, lines.end()}, "\n"), 4000);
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
    if (manifest_.command.empty())
      throw Error("kata.toml has lost its command: put it back, or start kata again");
    const Reports old_reports = manifest_.report.empty() ? Reports{} : reports_at(folder_ / manifest_.report);
    const Outcome outcome = execute({.arguments = manifest_.command,
                                     .folder = folder_,
                                     .set = {"APPROVAL_TESTS_USE_REPORTER=QuietReporter", "NO_COLOR=1"},
                                     .unset = {"GTEST_", "MAKEFLAGS="},
                                     .timeout = options.timeout,
                                     .output_limit = std::size_t{8} << 20U,
                                     .cancelled = options.cancelled});
    require_folder(folder_);
    if (outcome.end == Outcome::End::not_started)
      throw Error(outcome.err + ": install it, or mend `command` in kata.toml");
    if (!outcome.succeeded()) require_free_space(folder_);

    Run run = manifest_.report.empty() ? Run{.cause = Cause::passed} : run_reported_since(old_reports);
    const bool has_explained_it = outcome.end == Outcome::End::exited && run.verdict() == Verdict::red;
    if (!outcome.succeeded() && !has_explained_it) add_the_failure(outcome, run);
    if (run.printed.empty() && run.failures.empty())
      run.printed = {{"", shortened(outcome.out + outcome.err)}};
    return run;
  }

 private:
  std::string shortened(const std::string& text) const { return replaced(text, folder_.string() + "/", ""); }

  Run run_reported_since(const Reports& old_reports) const {
    std::vector<Run> runs;
    const auto without_tests = [](const std::string& why) {
      return Run{.cause = Cause::no_tests, .failures = {{.file = Manifest::path, .message = why}}};
    };
    for (const auto& [path, stamp] : reports_at(folder_ / manifest_.report)) {
      if (old_reports.contains(path) && old_reports.at(path) == stamp) continue;
      const auto evidence = evidence_in_junit(shortened(read_text(path).value_or("")), code_);
      if (!evidence)
        return without_tests(shortened(path) +
                             " is no whole JUnit XML report: have the command write one, or mend `report`");
      runs.push_back(judge(*evidence));
    }
    return runs.empty() ? without_tests("The command did not write " + manifest_.report +
                                        ": have it do so, or mend `report`")
                        : combined(runs);
  }

  void add_the_failure(const Outcome& outcome, Run& run) const {
    const bool was_stopped = outcome.end == Outcome::End::timed_out || outcome.end == Outcome::End::flooded;
    const Cause unless_stopped = outcome.end == Outcome::End::exited ? Cause::failed : Cause::crashed;
    const std::string output = shortened(outcome.out + outcome.err);
    Failure failure = first_place_in(output, code_);
    const std::string ending = fmt::format(
        "{} {}.", unless_stopped == Cause::failed ? "Exit code" : "Ended by signal", outcome.code);
    failure.message =
        trimmed((was_stopped ? "Stopped at the limit of time or output. Is there an endless loop?" : ending) +
                "\n" + gist_of(output, failure));
    run.cause = was_stopped ? Cause::timeout : unless_stopped;
    run.failures = {failure};
    run.failed = run.passed + run.skipped > 0 ? 1 : 0;
  }

  fs::path folder_;
  Snapshot code_;
  Manifest manifest_;
  std::vector<Failure> no_errors_;
};

}  // namespace

std::unique_ptr<TestProgram> CommandRunner::build(const Snapshot& code,
                                                  const Cancellation& /*cancelled*/) const {
  return std::make_unique<CommandProgram>(folder_, code);
}

TestRunner::Caveat CommandRunner::caveat_for(const Snapshot& code) const {
  return manifest_of(code).report.empty() ? Caveat::only_an_exit_code : Caveat::none;
}

}  // namespace kata
