#include "system/test_runner.hpp"

#include "system/cache.hpp"
#include "system/clock.hpp"
#include "system/compiler_output.hpp"
#include "system/googletest.hpp"
#include "system/parallel.hpp"

namespace kata {
namespace {

constexpr std::size_t output_limit = std::size_t{8} << 20U;

struct Unit {
  std::string path;
  fs::path object;
  std::vector<Failure> errors{};

  fs::path warnings_file() const { return object.string() + ".txt"; }
};

// One run, from the copy of the code to the verdict.
class Build {
 public:
  Build(const Toolchain& toolchain, const Snapshot& code, const RunOptions& options)
      : toolchain_(toolchain), code_(code), options_(options) {
    write_tree(stage_.path(), code);
    for (const auto& path : translation_units(code)) {
      const std::string key = digest(toolchain.identity() + path + fingerprint(inputs_of(path, code)));
      units_.push_back({path, object_cache() / (key + ".o")});
    }
  }

  Run run() {
    if (const auto stray = tests_never_built(code_)) {
      return {.cause = Cause::compile_error,
              .failures = {
                  {.file = *stray, .message = "This file's tests would never run: end its name in .cpp"}}};
    }
    compile_what_is_new();
    for (const auto& unit : units_) {
      if (!unit.errors.empty()) return {.cause = Cause::compile_error, .failures = unit.errors};
    }
    const Outcome linked = link();
    if (!linked.succeeded()) return {.cause = Cause::compile_error, .failures = {link_error_in(linked.err)}};
    const Stopwatch testing;
    Run run = test();
    run.testing_took = testing.elapsed();
    for (const auto& unit : units_) {
      const auto warnings = warnings_in(read_text(unit.warnings_file()).value_or(""));
      run.warnings.insert(run.warnings.end(), warnings.begin(), warnings.end());
    }
    return run;
  }

 private:
  Outcome use_tool(const Words& words) const {
    return execute({.words = words,
                    .folder = stage_.path(),
                    .set = {"LC_ALL=C"},
                    .output_limit = output_limit,
                    .cancelled = options_.cancelled});
  }

  void compile_what_is_new() {
    std::vector<Unit*> missing;
    // Backwards, so that the tests, which take longest, begin first.
    for (auto unit = units_.rbegin(); unit != units_.rend(); ++unit) {
      std::error_code is_missing;
      last_write_time(unit->object, fs::file_time_type::clock::now(), is_missing);
      if (is_missing) missing.push_back(&*unit);
    }
    in_parallel(missing.size(), [&](std::size_t index) { compile(*missing[index]); });
  }

  void compile(Unit& unit) const {
    const fs::path draft = stage_.path() / unit.object.filename();
    const Outcome outcome = use_tool(toolchain_.compile_command(unit.path, draft));
    if (!outcome.succeeded()) {
      unit.errors = errors_in(outcome.err.empty() ? "the compiler was stopped on " + unit.path : outcome.err);
      return;
    }
    create_directories(object_cache());
    if (!outcome.err.empty()) write_file(unit.warnings_file(), {outcome.err});
    rename(draft, unit.object);
  }

  Outcome link() const {
    Words objects;
    for (const auto& unit : units_) objects.push_back(unit.object);
    return use_tool(toolchain_.link_command(objects, program()));
  }

  Run test() const {
    const fs::path report = stage_.path() / "report.json";
    Words settings = {"GTEST_OUTPUT=json:" + report.string(), "GTEST_COLOR=no",
                      "KATA_TIME_LIMIT=" + std::to_string(options_.timeout.count() / 1000)};
    if (!options_.left_out.empty()) settings.push_back("GTEST_FILTER=-" + joined(options_.left_out, ":"));
    if (options_.stops_at_first_failure) settings.emplace_back("GTEST_FAIL_FAST=1");
    const Outcome outcome = execute({.words = {program()},
                                     .folder = options_.folder.empty() ? stage_.path() : options_.folder,
                                     .set = settings,
                                     .unset = {"GTEST_", "GMOCK_", "TESTBRIDGE_", "XML_OUTPUT_FILE"},
                                     .timeout = options_.timeout,
                                     .output_limit = output_limit,
                                     .cancelled = options_.cancelled});
    return judge(outcome, read_text(report), code_);
  }

  fs::path program() const { return stage_.path() / "run-tests"; }

  const Toolchain& toolchain_;
  const Snapshot& code_;
  const RunOptions& options_;
  TemporaryFolder stage_ = scratch_folder();
  std::vector<Unit> units_;
};

}  // namespace

Run TestRunner::run(const Snapshot& code, const RunOptions& options) const {
  const Stopwatch stopwatch;
  Run run = Build(toolchain_, code, options).run();
  run.took = stopwatch.elapsed();
  return run;
}

}  // namespace kata
