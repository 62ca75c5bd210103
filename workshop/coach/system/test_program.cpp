#include "system/test_program.hpp"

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

class Build {
 public:
  Build(const Toolchain& toolchain, const Snapshot& code, fs::path stage, Cancellation cancelled)
      : toolchain_(toolchain), stage_(std::move(stage)), cancelled_(std::move(cancelled)) {
    write_tree(stage_, code);
    for (const auto& path : translation_units(code)) {
      const std::string key = digest(toolchain.identity() + path + fingerprint(inputs_of(path, code)));
      units_.push_back({path, object_cache() / (key + ".o")});
    }
  }

  // Returns the errors.
  std::vector<Failure> make(const fs::path& program) {
    compile_what_is_new();
    Words objects;
    for (const auto& unit : units_) {
      if (!unit.errors.empty()) return unit.errors;
      objects.push_back(unit.object);
    }
    const Outcome linked = use_tool(toolchain_.link_command(objects, program));
    if (!linked.succeeded()) return {link_error_in(linked.err)};
    return {};
  }

  std::vector<Failure> warnings() const {
    std::vector<Failure> all;
    for (const auto& unit : units_) {
      const auto found = warnings_in(read_text(unit.warnings_file()).value_or(""));
      all.insert(all.end(), found.begin(), found.end());
    }
    return all;
  }

 private:
  Outcome use_tool(const Words& words) const {
    return execute({.words = words,
                    .folder = stage_,
                    .set = {"LC_ALL=C"},
                    .output_limit = output_limit,
                    .cancelled = cancelled_});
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
    const fs::path draft = stage_ / unit.object.filename();
    const Outcome outcome = use_tool(toolchain_.compile_command(unit.path, draft));
    if (!outcome.succeeded()) {
      unit.errors = errors_in(outcome.err.empty() ? "the compiler was stopped on " + unit.path : outcome.err);
      return;
    }
    create_directories(object_cache());
    if (!outcome.err.empty()) write_file(unit.warnings_file(), {outcome.err});
    rename(draft, unit.object);
  }

  const Toolchain& toolchain_;
  fs::path stage_;
  Cancellation cancelled_;
  std::vector<Unit> units_;
};

Words variables_for(const RunOptions& options, const fs::path& report) {
  Words variables = {"GTEST_OUTPUT=json:" + report.string(), "GTEST_COLOR=no",
                     "KATA_TIME_LIMIT=" + std::to_string(options.timeout.count() / 1000)};
  if (!options.left_out.empty()) variables.push_back("GTEST_FILTER=-" + joined(options.left_out, ":"));
  if (options.stops_at_first_failure) variables.emplace_back("GTEST_FAIL_FAST=1");
  return variables + options.variables;
}

}  // namespace

TestProgram::TestProgram(const Toolchain& toolchain, Snapshot code, const Cancellation& cancelled)
    : code_(std::move(code)) {
  if (const auto stray = tests_never_built(code_)) {
    errors_ = {{.file = *stray, .message = "This file's tests would never run: end its name in .cpp"}};
    return;
  }
  Build build(toolchain, code_, stage_.path(), cancelled);
  errors_ = build.make(path());
  warnings_ = build.warnings();
}

Run TestProgram::run(const RunOptions& options) const {
  if (!errors_.empty()) return {.cause = Cause::compile_error, .failures = errors_};

  const TemporaryFolder scratch = scratch_folder();
  if (options.folder.empty()) write_tree(scratch.path(), code_);
  const fs::path report = scratch.path() / "report.json";
  const Stopwatch testing;
  const Outcome outcome = execute({.words = {path()},
                                   .folder = options.folder.empty() ? scratch.path() : options.folder,
                                   .set = variables_for(options, report),
                                   .unset = {"GTEST_", "GMOCK_", "TESTBRIDGE_", "XML_OUTPUT_FILE"},
                                   .timeout = options.timeout,
                                   .output_limit = output_limit,
                                   .cancelled = options.cancelled});
  Run run = judge(outcome, read_text(report), code_);
  run.testing_took = testing.elapsed();
  run.warnings = warnings_;
  return run;
}

}  // namespace kata
