#include "adapters/cmake/cmake_runner.hpp"

#include "adapters/cmake/cmake_tests.hpp"
#include "adapters/os/installation.hpp"
#include "adapters/os/system_clock.hpp"
#include "adapters/tools/coverage.hpp"
#include "formats/workspace_format.hpp"
#include "model/code.hpp"
#include "model/places.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

constexpr auto for_verdicts = BuildPlace::Purpose::verdicts;

Run run_after(const CMakeBuild::Result& built, const CMakeBuild& build, const Snapshot& code,
              const Snapshot& starter, const RunOptions& options) {
  if (!built.errors.empty()) return {.cause = Cause::compile_error, .failures = built.errors};
  if (!built.failed_step) return run_tests_of(build, code, starter, options);

  // The programs can say more than the build did, but they cannot make it green: some may be stale.
  Run run = run_tests_of(build, code, starter, options);
  if (run.verdict() == Verdict::red && !run.failing.empty()) return run;
  Failure failure = first_place_in(*built.failed_step, code);
  failure.message = "The build ran a test, which failed:\n" + *built.failed_step;
  return {.cause = Cause::failed, .failed = 1, .failures = {failure}};
}

// A test that the build itself ran has counted already.
void forget_the_counters_in(const fs::path& folder) {
  for (const auto& path : paths_below(folder)) {
    if (path.ends_with(".gcda") || path.ends_with(".profraw")) remove(folder / path);
  }
}

Coverage report_on(const CMakeBuild& build, const Snapshot& code) {
  const Paths files = build.files_to_measure(code);
  if (files.empty())
    throw Refusal(
        "nothing measured: every C and C++ file here holds tests. Move the code that they test to a file of "
        "its own");
  const Mirror& mirror = build.place().mirror;
  const Arguments report = {"bash", data_folder() / "workshop/coach/files/workspace/scripts/lcov-report.sh",
                            build.place().folder};
  Coverage coverage = coverage_from(
      execute({.arguments = report + files, .folder = mirror.root(), .timeout = std::chrono::minutes(10)}),
      build.place().folder, mirror.root());
  write_file(coverage.lcov, {replaced(read_text(coverage.lcov).value_or(""), mirror.root().string(),
                                      mirror.original().string())});
  return coverage;
}

// A project has one build folder, so a program is built again if other code has been there since.
class ProjectProgram : public TestProgram {
 public:
  ProjectProgram(const CMakeRunner::Setup& setup, Snapshot code, const Cancellation& cancelled,
                 OutsideFiles& outside_files)
      : setup_(setup), code_(std::move(code)), building_{.timeout = setup.patience, .cancelled = cancelled} {
    CMakeBuild build(setup_.project, for_verdicts, setup_.on_wait);
    first_result_ = build.make(code_, building_);
    outside_files.restore(build.outside_files().text());
  }

  const std::vector<Failure>& errors() const override { return first_result_.errors; }

  Run run(const RunOptions& options) const override {
    CMakeBuild build(setup_.project, for_verdicts, {});
    const auto built = !errors().empty() || build.reuse(code_) ? first_result_ : build.make(code_, building_);

    const Stopwatch testing;
    Run run = run_after(built, build, code_, setup_.starter, options);
    run.testing_took = testing.elapsed();
    run.warnings = built.warnings;
    run.only = options.only;
    if (!options.folder.empty() && built.errors.empty()) build.place().mirror.hand_back_received();
    return run;
  }

 private:
  const CMakeRunner::Setup& setup_;
  Snapshot code_;
  RunOptions building_;
  CMakeBuild::Result first_result_;
};

}  // namespace

std::unique_ptr<TestProgram> CMakeRunner::build(const Snapshot& code, const Cancellation& cancelled) const {
  outside_files_.restore("");  // So that a build that cannot finish is not started again and again.
  return std::make_unique<ProjectProgram>(setup_, code, cancelled, outside_files_);
}

void CMakeRunner::build_ahead(const Snapshot& code, const Cancellation& cancelled) const {
  CMakeBuild(setup_.project, for_verdicts, {}).make_ahead(code, cancelled);
}

TestRunner::Caveat CMakeRunner::caveat_for(const Snapshot& code) const {
  if (!manifest_of(code).wants_checks) return Caveat::checks_are_off;
  CMakeBuild build(setup_.project, for_verdicts, setup_.on_wait);
  return build.configure(code, {}) || build.has_a_sanitizer() ? Caveat::none : Caveat::checks_cannot_run;
}

Coverage CMakeRunner::coverage_of(const Snapshot& code, Duration timeout) const {
  const RunOptions options{.timeout = timeout};
  kata::Run run;
  // Not every project that g++ builds does clang build too.
  for (const auto purpose : {BuildPlace::Purpose::branch_coverage, BuildPlace::Purpose::line_coverage}) {
    CMakeBuild build(setup_.project, purpose, setup_.on_wait);
    const auto built = build.make(code, options);
    forget_the_counters_in(build.place().folder);
    run = run_after(built, build, code, setup_.starter, options);
    if (run.is_green()) return report_on(build, code);
  }
  throw Refusal("coverage needs green tests, but built for coverage they are not: " + account_of(run));
}

}  // namespace kata
