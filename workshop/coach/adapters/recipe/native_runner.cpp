#include "adapters/recipe/native_runner.hpp"

#include <vector>

#include "adapters/os/installation.hpp"
#include "adapters/os/interruption.hpp"
#include "adapters/recipe/native_build.hpp"
#include "adapters/tools/cache.hpp"
#include "adapters/tools/compiler_output.hpp"
#include "adapters/tools/googletest_output.hpp"
#include "adapters/tools/test_process.hpp"
#include "model/files/code.hpp"
#include "model/parallel.hpp"
#include "model/verdict/mistakes.hpp"
#include "model/verdict/run.hpp"
#include "text/columns.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

class NativeProgram : public TestProgram {
 public:
  NativeProgram(const Toolchain& toolchain, Snapshot code, SpareCompilers& spares,
                const Cancellation& cancelled)
      : code_(std::move(code)),
        is_checked_(toolchain.why_unchecked().empty()),
        built_(build_program(toolchain, code_, path(), spares, cancelled)) {}

  const fs::path& folder() const { return folder_.path(); }
  const Paths& outside_files() const { return built_.outside_files; }
  const std::vector<Failure>& errors() const override { return built_.errors; }

  Run run(const RunOptions& options) const override {
    if (!errors().empty()) return {.cause = Cause::compile_error, .failures = errors(), .only = options.only};
    std::optional<TemporaryFolder> copy;
    if (options.folder.empty()) write_tree(copy.emplace(folder_.path()).path(), code_);
    const fs::path folder = copy ? copy->path() : fs::path(options.folder);
    const Stopwatch testing;
    Run run = run_of(evidence_in_googletest_output(execute_in(folder, options), code_));
    if (!run.is_green()) require_free_space(folder);
    run.testing_took = testing.elapsed();
    run.warnings = built_.warnings;
    run.only = options.only;
    return run;
  }

 private:
  fs::path path() const { return folder_.path() / "run-tests"; }

  Run run_of(const Evidence& evidence) const {
    const bool never_began = evidence.tests.empty() && !evidence.reached_the_end;
    const auto main =
        never_began ? second_main_in(without(within(code_, code_folders), {pairs_main})) : std::nullopt;
    return main ? Run{.cause = Cause::no_tests, .failures = {*main}} : judge(evidence);
  }

  Outcome execute_in(const fs::path& folder, const RunOptions& options) const {
    Variables variables = {"KATA_REPORT=1",
                           "GTEST_FILTER=" + filter_for(options.only, options.left_out, options.chosen)};
    if (is_checked_) variables += sanitizer_options(options);
    Command command{.arguments = {path()}, .folder = folder, .set = variables};
    command.is_asked_where_it_was = is_checked_ && !options.needs_only_the_verdict;
    Outcome outcome = execute_tests(command, options);
    // Until the harness has begun, and joined the two streams, only the system has run.
    if (outcome.out.empty() && contains(outcome.err, "==ERROR"))
      throw Error("the memory checks could not start: run " + spelling()("doctor") + "\n" +
                  first_line(outcome.err));
    return outcome;
  }

  Snapshot code_;
  bool is_checked_;
  TemporaryFolder folder_ = scratch_folder();
  Built built_;
};

}  // namespace

struct NativeRunner::BuiltAhead {
  Snapshot code;
  std::shared_ptr<const Toolchain> toolchain;
  std::unique_ptr<TestProgram> program{};
  fs::path folder{};  // In the cache, which may be cleared at any time.
  Paths outside_paths{};
  OutsideFiles outside_files{};
};

std::shared_ptr<const Toolchain> NativeRunner::toolchain_for(const Snapshot& files) const {
  const std::lock_guard guard(mutex_);
  Snapshot settings = within(files, {"cmake/"});
  if (!toolchain_ || settings != made_from_ || !toolchain_->is_intact()) {
    toolchain_ = std::make_shared<const Toolchain>(build_setup_for(settings, packages_), on_wait_);
    made_from_ = std::move(settings);
  }
  return toolchain_;
}

std::unique_ptr<TestProgram> NativeRunner::build(const Snapshot& code, const Cancellation& cancelled) const {
  const auto began = fs::file_time_type::clock::now();
  outside_files_.remember({}, began);  // So that a build that cannot finish is not started again and again.
  const auto toolchain = toolchain_for(code);
  std::unique_lock guard(mutex_);
  const auto ahead = std::exchange(built_ahead_, nullptr);
  guard.unlock();
  if (ahead && ahead->code == code && ahead->toolchain == toolchain &&
      ahead->outside_files.changed().empty() && exists(ahead->folder)) {
    outside_files_.remember(ahead->outside_paths, began);
    return std::move(ahead->program);
  }
  auto program = std::make_unique<NativeProgram>(*toolchain, code, spares_, cancelled);
  outside_files_.remember(program->outside_files(), began);
  return program;
}

void NativeRunner::build_ahead(const Snapshot& code, const Cancellation& cancelled) const {
  const auto began = fs::file_time_type::clock::now();
  const auto ahead = std::make_shared<BuiltAhead>();
  ahead->code = code;
  ahead->toolchain = toolchain_for(code);
  auto program = std::make_unique<NativeProgram>(*ahead->toolchain, code, spares_, cancelled);
  ahead->folder = program->folder();
  ahead->outside_paths = program->outside_files();
  ahead->outside_files.remember(ahead->outside_paths, began);
  ahead->program = std::move(program);
  const std::lock_guard guard(mutex_);
  built_ahead_ = ahead;
}

void NativeRunner::look_ahead(const Snapshot& code, const Cancellation& cancelled) const {
  get_ready_to_build(*toolchain_for(code), code, spares_, cancelled);
}

TestRunner::Caveat NativeRunner::caveat_for(const Snapshot& code) const {
  return toolchain_for(code)->why_unchecked().empty() ? Caveat::none : Caveat::checks_cannot_run;
}

}  // namespace kata
