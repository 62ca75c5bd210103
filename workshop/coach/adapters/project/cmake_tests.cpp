#include "adapters/project/cmake_tests.hpp"

#include <fmt/format.h>
#include <set>

#include "adapters/build/crash_report.hpp"
#include "adapters/build/test_process.hpp"
#include "adapters/os/installation.hpp"
#include "adapters/os/platform.hpp"
#include "adapters/project/cmake_text.hpp"
#include "adapters/project/framework_reports.hpp"
#include "adapters/project/test_programs.hpp"
#include "text/columns.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

class ProjectTests {
 public:
  ProjectTests(const CMakeBuild& build, const Snapshot& code, const RunOptions& options)
      : build_(build), code_(code), options_(options) {
    for (const auto& program : build.programs()) frameworks_[program] = framework_of(program);
  }

  Run run_all() {
    const auto registered =
        registered_tests_in(use_ctest({"--show-only=json-v1"}, std::chrono::minutes(1)).out);
    for (std::size_t at = 0; at < registered.size(); ++at) run_registered(registered[at], at + 1);
    for (const auto& [program, framework] : frameworks_) {
      const bool is_a_test = framework != Framework::none ||
                             (registered.empty() && contains(lowercase(program.filename()), "test"));
      if (is_a_test && !named_by_ctest_.contains(program))
        run_program({program.filename(), {program}, folder_for(program)}, framework, options_);
    }
    if (!left_to_ctest_.empty() && !has_seen_enough()) runs_.push_back(run_through_ctest());
    return combined(runs_);
  }

 private:
  Outcome use_ctest(const Arguments& arguments, Duration timeout) const {
    const FixedAddresses fixed;
    Outcome outcome =
        execute({.arguments = Arguments{"ctest"} + arguments,
                 .folder = build_.folder(),
                 .set = build_.variables_for(code_, options_) +
                        Variables{"KATA_FAULT=" + std::to_string(options_.fault), "KATA_ALARM=3600"},
                 .unset = variables_of_test_frameworks,
                 .timeout = timeout,
                 .cancelled = options_.cancelled});
    if (outcome.end == Outcome::End::exited && !outcome.out.empty()) return outcome;
    throw Error("ctest could not do its work: run it in a build of your own, to see why\n" +
                clipped(outcome.err, 600));
  }

  // Its author runs it from the top of the project, unless the build itself runs it or brings its data.
  fs::path folder_for(const fs::path& program) const {
    return contains_any(cmake_text_of(code_), {"POST_BUILD", "COPY", " ALL"}) ? program.parent_path()
                                                                              : build_.mirror().root();
  }

  bool has_seen_enough() const {
    if (runs_.empty()) return false;
    return runs_.back().cause == Cause::timeout ||
           (options_.needs_only_the_verdict && runs_.back().verdict() == Verdict::red);
  }

  void run_registered(const RegisteredTest& test, std::size_t number) {
    const auto own = frameworks_.find(
        test.command.empty() ? fs::path() : fs::path(test.command.front()).lexically_normal());
    const Framework framework = own == frameworks_.end() ? Framework::none : own->second;
    if (own != frameworks_.end()) named_by_ctest_.insert(own->first);
    const bool is_direct = framework != Framework::none && !test.needs_ctest;
    const bool is_a_whole_program = is_direct && test.command.size() == 1;
    if (!is_a_whole_program && !contains(test.name, options_.only)) return;

    RunOptions options = options_;
    if (!is_a_whole_program) options.only.clear();
    if (test.is_disabled) {
      runs_.push_back({.cause = Cause::no_tests, .skipped = 1});
    } else if (is_direct) {
      run_program(test, framework, options);
    } else {
      left_to_ctest_.push_back(std::to_string(number));
    }
  }

  void run_program(const RegisteredTest& test, Framework framework, const RunOptions& options) {
    if (!has_seen_enough() && (framework != Framework::none || contains(test.name, options.only)))
      runs_.push_back(run_test_program(test, framework, build_, code_, options));
  }

  Run run_through_ctest() const {
    const fs::path report = build_.folder() / "kata-report.xml";
    remove(report);
    const Outcome outcome =
        use_ctest({"--output-junit", report, "--timeout",
                   std::to_string(std::chrono::duration<double>(options_.timeout).count()),
                   "--tests-information", "0,0,0," + joined(left_to_ctest_, ",")},
                  std::chrono::hours(1));
    auto evidence = evidence_in_junit(build_.mirror().shortened(read_text(report).value_or("")), code_);
    if (!evidence)
      throw Error("this project needs CMake 3.21 or later, whose ctest writes a report: run " +
                  setup_command());
    Cause cause_of_red = contains(outcome.out, "***Timeout") ? Cause::timeout : Cause::failed;
    for (TestRecord& test : evidence->tests) {
      const auto crash = test.first_failure
                             ? crash_in(test.first_failure->message + "\n" + test.printed, code_)
                             : std::nullopt;
      if (!crash) continue;
      test.first_failure = crash->failure;
      test.printed = crash->printed_before;
      cause_of_red = Cause::crashed;
    }
    Run run = judge(*evidence);
    if (!outcome.succeeded() && run.failures.empty())
      run.failures = {
          {.message = "ctest failed:\n" +
                      clipped(trimmed(build_.mirror().shortened(outcome.err + outcome.out)), 1000)}};
    run.failed = static_cast<int>(run.failures.size());
    if (run.failed > 0) run.cause = cause_of_red;
    return run;
  }

  const CMakeBuild& build_;
  const Snapshot& code_;
  const RunOptions& options_;
  std::map<fs::path, Framework> frameworks_;
  std::set<fs::path> named_by_ctest_;
  Pieces left_to_ctest_;  // By their numbers.
  std::vector<Run> runs_;
};

}  // namespace

Run run_tests_of(const CMakeBuild& build, const Snapshot& code, const RunOptions& options) {
  return ProjectTests(build, code, options).run_all();
}

}  // namespace kata
