#include "adapters/cmake/cmake_project.hpp"

#include <mutex>

#include "adapters/os/machine.hpp"
#include "adapters/os/waiting.hpp"
#include "adapters/tools/cache.hpp"
#include "adapters/tools/measuring.hpp"
#include "adapters/tools/output.hpp"
#include "formats/workspace_format.hpp"
#include "model/files/snapshot.hpp"

namespace kata {
namespace {

// It keeps the build's place until its first run, so that no other code comes between.
class CMakeProgram : public TestProgram {
 public:
  CMakeProgram(const CMakeBuild::Setup& setup, const Snapshot& code, const Snapshot& starter,
               const Cancellation& cancelled)
      : setup_(setup),
        code_(code),
        starter_(starter),
        untested_(std::make_unique<CMakeBuild>(setup, code)),
        built_(untested_->make(cancelled)),
        extras_(untested_->extras().copied) {
    if (!errors().empty()) untested_.reset();
  }

  const std::vector<fs::path>& extras() const { return extras_; }
  const std::vector<Failure>& errors() const override { return built_.errors; }

  Run run(const RunOptions& options) const override {
    if (!errors().empty()) return built_.as_a_run(options);
    const auto build = untouched_build(options);
    Run run = run_tests_of(*build, built_, starter_, options);
    if (!options.folder.empty()) build->mirror().hand_back_received(code_, build->notes());
    return run;
  }

 private:
  // Mutants share one program, which then runs many times.
  std::unique_ptr<CMakeBuild> untouched_build(const RunOptions& options) const {
    const std::lock_guard guard(mutex_);
    if (untested_ && options.needs_only_the_verdict)
      untested_->save_in(copy_.emplace(cache_folder() / "scratch").path());
    if (untested_) return std::move(untested_);
    auto build = std::make_unique<CMakeBuild>(setup_, code_);
    if (copy_) {
      build->restore_from(copy_->path());
    } else {
      build->make(options.cancelled);
    }
    return build;
  }

  const CMakeBuild::Setup& setup_;
  Snapshot code_;
  const Snapshot& starter_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<CMakeBuild> untested_;
  mutable std::optional<TemporaryFolder> copy_;
  CMakeBuild::Result built_;
  std::vector<fs::path> extras_;
};

class CMakeProject : public Project {
 public:
  CMakeProject(CMakeBuild::Setup setup, Snapshot starter)
      : setup_(std::move(setup)), starter_(std::move(starter)) {}

  bool can_read_code() const override { return exists(syntax_program()); }

  Outlines outlines_of(const Snapshot& code, const std::string& /*folder*/) const override {
    return outlines_of_the_production_code(setup_, code);
  }

  Coverage coverage_of(const Snapshot& code, Duration timeout) const override {
    return coverage_of_the_production_code(setup_, code, starter_, timeout);
  }

  Parts parts_of(const Snapshot& code) const override {
    Parts parts;
    // Each is a line such as:   "quick" - A quick build
    for (const auto& line :
         lines_of(execute({.arguments = {"cmake", "--list-presets"}, .folder = setup_.root}).out)) {
      if (line.starts_with("  \"")) parts.presets.push_back(text_before(text_after(line, "\""), "\""));
    }
    CMakeBuild build(setup_, code);
    if (!build.configure({}).errors.empty()) return parts;
    const Snapshot tests = layout_of(code).test_code(code);
    for (const Target& target : build.targets()) {
      if (target.program && !within(tests, target.sources).empty())
        parts.test_programs.push_back(target.name);
    }
    return parts;
  }

  Snapshot downloads_for(const Snapshot& code) const override {
    CMakeBuild build(setup_, code);
    build.configure({});
    Snapshot files;
    for (const auto& folder : build.downloads()) files.merge(files_of_the_download(folder));
    return files;
  }

  void forget_builds(const Snapshot& /*code*/) override { setup_.is_fresh = true; }

  void prepare_for_edits(const Snapshot& code, const Cancellation& cancelled) const override {
    CMakeBuild(setup_, code).precompile_the_preambles(cancelled);
  }

  std::unique_ptr<TestProgram> build(const Snapshot& code, const Cancellation& cancelled) const override {
    const auto began = fs::file_time_type::clock::now();
    extras_.forget();
    auto program = std::make_unique<CMakeProgram>(setup_, code, starter_, cancelled);
    Paths extra_code(program->extras().begin(), program->extras().end());
    std::erase_if(extra_code, [](const auto& path) {
      return !is_c_or_cpp_file(path) && !path.ends_with("CMakeLists.txt");
    });
    extras_.remember(extra_code, began);
    const std::lock_guard guard(mutex_);
    last_built_ = code;
    return program;
  }

  std::optional<Run> first_results(const Snapshot& code, const RunOptions& options) const override {
    if (!edits_since_the_last_build(code)) return std::nullopt;
    const CMakeBuild build(setup_, code);
    const auto built = build.make_incrementally(options.cancelled);
    if (!built.errors.empty() && built.errors.front().file.empty()) return std::nullopt;
    return run_tests_of(build, built, code, options);  // Tests that nothing ran are left to the clean build.
  }

  void build_ahead(const Snapshot& code, const Cancellation& cancelled) const override {
    if (const auto edited = edits_since_the_last_build(code))
      CMakeBuild(setup_, code).compile_ahead(*edited, cancelled);
  }

  Caveat caveat_for(const Snapshot& code) const override {
    return manifest_of(code).wants_checks ? Caveat::none : Caveat::checks_are_off;
  }
  bool has_other_inputs_changed() const override { return !extras_.changed().empty(); }

 private:
  // Nothing unless C and C++ files were edited, and no other.
  std::optional<Paths> edits_since_the_last_build(const Snapshot& code) const {
    const std::lock_guard guard(mutex_);
    const Paths changed = changed_paths(last_built_, code);
    const bool are_edits =
        paths_of(last_built_) == paths_of(code) && std::ranges::all_of(changed, is_c_or_cpp_file);
    return are_edits && !changed.empty() ? std::optional(changed) : std::nullopt;
  }

  CMakeBuild::Setup setup_;
  Snapshot starter_;
  mutable OutsideFiles extras_;
  mutable std::mutex mutex_;
  mutable Snapshot last_built_;
};

std::vector<Failure> first_own_leak_of(const CMakeBuild& build) {
  std::vector<Failure> leaks;
  for (const auto& report : entries_of(build.folder())) {
    if (report.stem() != "kata-leak") continue;
    const auto leak = leak_in(build.mirror().shortened(read_text(report).value_or("")), build.code());
    if (leak && leak->line > 0 && leaks.empty()) leaks = {*leak};
    remove(report);
  }
  return leaks;
}

}  // namespace

std::unique_ptr<Project> cmake_project(CMakeBuild::Setup setup, Snapshot starter) {
  return std::make_unique<CMakeProject>(std::move(setup), std::move(starter));
}

Run run_tests_of(const CMakeBuild& build, const CMakeBuild::Result& built, const Snapshot& starter,
                 const RunOptions& options) {
  if (!built.errors.empty()) return built.as_a_run(options);
  const Stopwatch testing;
  auto [run, met, left_out] = run_all_tests(build, options);

  // The programs can say more than the build did, but they cannot make it green.
  if (built.failed_step && (run.verdict() != Verdict::red || run.failing.empty())) {
    Failure failure = first_place_in(*built.failed_step, build.code());
    failure.message = "The build ran a test, which failed:\n" + *built.failed_step;
    run = {.cause = Cause::failed, .failed = 1, .failures = {failure}};
  }
  const bool is_of_all_tests =
      options.only.empty() && options.left_out.empty() && !options.needs_only_the_verdict;
  if (run.verdict() != Verdict::red && is_of_all_tests && build.code() != starter) {
    met.compiled = build.files_compiled();
    if (const auto unrun = added_but_not_run(build.code(), starter, met)) {
      run.cause = Cause::no_tests;
      run.failures = {*unrun};
    }
  }
  if (!left_out.empty())
    run.warnings = {
        {.file = Manifest::path,
         .message = "Not run, because `targets` leaves them out: " + clipped(joined(left_out, ", "), 400)}};
  if (!run.failures.empty() && run.failures.front().was_found_by_the_checks &&
      !read_text(build.folder() / "kata-checks").value_or("").empty())
    run.failures.front().message +=
        "\nThe coach's memory checks found this, so your own build may not show it. To go on without them, "
        "put checks = false in " +
        Manifest::path + ".";
  run.warnings += first_own_leak_of(build) + built.warnings;
  run.testing_took = testing.elapsed();
  run.only = options.only;
  return run;
}

}  // namespace kata
