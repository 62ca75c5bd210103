#include "adapters/command/command_runner.hpp"

#include <map>

#include "adapters/command/command_output.hpp"
#include "adapters/os/process.hpp"
#include "adapters/tools/junit_report.hpp"
#include "formats/workspace_format.hpp"
#include "text/columns.hpp"

namespace kata {
namespace {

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

class CommandProject : public Project, private TestRunner {
 public:
  explicit CommandProject(fs::path folder) : folder_(std::move(folder)) {}

  Abilities abilities() const override {
    return {.knows_how_code_is_compiled = false, .usual_timeout = std::chrono::minutes(2)};
  }
  const TestRunner& runner() const override { return *this; }
  const CodeReader& reader() const override { throw unknown_build(); }
  Coverage coverage_of(const Snapshot& /*code*/, Duration /*timeout*/) const override {
    throw unknown_build();
  }
  void forget_builds(const Snapshot& /*code*/) override {}
  void prepare_for_edits(const Snapshot& /*code*/, const Cancellation& /*cancelled*/) const override {}

 private:
  std::unique_ptr<TestProgram> build(const Snapshot& code, const Cancellation& /*cancelled*/) const override {
    return std::make_unique<CommandProgram>(folder_, code);
  }

  Caveat caveat_for(const Snapshot& code) const override {
    return manifest_of(code).report.empty() ? Caveat::only_an_exit_code : Caveat::none;
  }

  static Refusal unknown_build() {
    return Refusal(
        "this needs to know how the code is compiled, and kata.toml has only a command: it works on a CMake "
        "project that is adopted without one");
  }

  fs::path folder_;
};

}  // namespace

std::unique_ptr<Project> command_project(fs::path folder) {
  return std::make_unique<CommandProject>(std::move(folder));
}

}  // namespace kata
