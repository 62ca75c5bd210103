#include "adapters/build/native_runner.hpp"

#include <csignal>

#include "adapters/build/build.hpp"
#include "adapters/build/test_report.hpp"
#include "adapters/os/installation.hpp"
#include "adapters/os/platform.hpp"
#include "adapters/os/system_clock.hpp"
#include "formats/compile_commands.hpp"
#include "model/code.hpp"

namespace kata {
namespace {

class NativeProgram : public TestProgram {
 public:
  NativeProgram(const Toolchain& toolchain, Snapshot code, const Cancellation& cancelled)
      : code_(std::move(code)),
        is_checked_(toolchain.why_unchecked().empty()),
        built_(build_program(toolchain, code_, path(), cancelled)) {}

  const std::vector<Failure>& errors() const override { return built_.errors; }

  Run run(const RunOptions& options) const override {
    if (!errors().empty()) return {.cause = Cause::compile_error, .failures = errors(), .only = options.only};
    std::optional<TemporaryFolder> copy;
    if (options.folder.empty()) write_tree(copy.emplace(folder_.path()).path(), code_);
    const fs::path folder = copy ? copy->path() : fs::path(options.folder);
    const Stopwatch testing;
    Run run = judge(evidence_in(execute_in(folder, options), code_));
    if (!run.is_green()) require_free_space(folder);
    run.testing_took = testing.elapsed();
    run.warnings = built_.warnings;
    run.only = options.only;
    return run;
  }

 private:
  fs::path path() const { return folder_.path() / "run-tests"; }

  Variables variables_for(const RunOptions& options) const {
    Variables variables = {"KATA_REPORT=1", "KATA_FAULT=" + std::to_string(options.fault),
                           "GTEST_FILTER=" + filter_for(options.only, options.left_out)};
    if (options.needs_only_the_verdict) variables.emplace_back("GTEST_FAIL_FAST=1");
    const std::string report = options.needs_only_the_verdict ? "symbolize=0" : frame_format;
    if (is_checked_)
      variables += Variables{"ASAN_OPTIONS=hard_rss_limit_mb=1024:max_allocation_size_mb=1024:" + report,
                             "UBSAN_OPTIONS=" + report};
    return variables;
  }

  Outcome execute_in(const fs::path& folder, const RunOptions& options) const {
    const FixedAddresses fixed;
    Outcome outcome = execute({.arguments = {path()},
                               .folder = folder,
                               .set = variables_for(options),
                               .unset = {"GTEST_", "GMOCK_", "TESTBRIDGE_", "XML_OUTPUT_FILE", "ASAN_",
                                         "UBSAN_", "LSAN_", "DEBUGINFOD_"},
                               .timeout = options.timeout,
                               .output_limit = std::size_t{8} << 20U,
                               .cancelled = options.cancelled,
                               .has_lifeline = true});
    require_folder(folder);
    const bool was_killed =
        outcome.end == Outcome::End::signalled && (outcome.code == SIGKILL || outcome.code == SIGTERM);
    // Until the harness has begun, and joined the two streams, only the system has run.
    const bool never_began =
        outcome.out.empty() &&
        contains_any(outcome.err, {"cannot start", "error while loading", "==ERROR", "Library not loaded"});
    if (was_killed)
      throw Error(
          "something outside killed the tests, perhaps for lack of memory: close other programs, and try "
          "again");
    if (never_began)
      throw Error("the tests could not start: run " + spelling()("doctor") + "\n" + first_line(outcome.err));
    return outcome;
  }

  Snapshot code_;
  bool is_checked_;
  TemporaryFolder folder_ = scratch_folder();
  Built built_;
};

}  // namespace

std::shared_ptr<const Toolchain> NativeRunner::toolchain_for(const Snapshot& files) const {
  const std::lock_guard guard(mutex_);
  Snapshot settings = within(files, {"cmake/"});
  if (!toolchain_ || settings != made_from_ || !toolchain_->is_intact()) {
    toolchain_ = std::make_shared<const Toolchain>(kit_for(settings, packages_), on_wait_);
    made_from_ = std::move(settings);
  }
  return toolchain_;
}

std::unique_ptr<TestProgram> NativeRunner::build(const Snapshot& code, const Cancellation& cancelled) const {
  return std::make_unique<NativeProgram>(*toolchain_for(code), code, cancelled);
}

void write_compile_commands(const fs::path& workspace, const Snapshot& files, const Names& packages) {
  const Kit kit = kit_for(files, packages);
  const Arguments compiler =
      Arguments{compilers_of(kit.recipe).front()} + kit.flags() + Kit::package_config("--cflags", packages);
  CompileCommands commands;
  for (const auto& unit : translation_units(files, kit.recipe.endings))
    commands[unit] = compiler + Arguments{"-include", "cmake/" + forced_header_of(unit) + ".hpp", "-c", unit};
  const std::string text = compile_commands_json(workspace, commands);
  const fs::path path = workspace / "build/compile_commands.json";
  if (read_text(path) != text) replace_file(path, {text});
}

}  // namespace kata
