#include "adapters/recipe/recipe_project.hpp"

#include <utility>

#include "adapters/os/machine.hpp"
#include "adapters/os/waiting.hpp"
#include "adapters/recipe/toolchain.hpp"
#include "adapters/tools/output.hpp"
#include "formats/cmake_replies.hpp"
#include "model/files/snapshot.hpp"
#include "model/verdict/verdict.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

class NativeProgram : public TestProgram {
 public:
  NativeProgram(const Toolchain& toolchain, Snapshot code, SpareCompilers& spares,
                const Cancellation& cancelled)
      : code_(std::move(code)),
        is_checked_(toolchain.why_unchecked().empty()),
        built_(build_program(toolchain, code_, path(), spares, cancelled)) {}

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

std::shared_ptr<const Toolchain> RecipeProject::toolchain_for(const Snapshot& files) const {
  const std::lock_guard guard(mutex_);
  Snapshot settings = within(files, {"cmake/"});
  if (!toolchain_ || settings != made_from_ || !toolchain_->is_intact()) {
    built_ahead_.reset();  // It was in the cache too.
    toolchain_ = std::make_shared<const Toolchain>(build_setup_for(settings, packages_), on_wait_);
    made_from_ = std::move(settings);
  }
  return toolchain_;
}

std::unique_ptr<TestProgram> RecipeProject::build(const Snapshot& code, const Cancellation& cancelled) const {
  const auto began = fs::file_time_type::clock::now();
  outside_files_.remember({}, began);  // So that a build that cannot finish is not started again and again.
  const auto toolchain = toolchain_for(code);
  {
    const std::lock_guard guard(mutex_);
    if (auto ahead = std::move(built_ahead_); ahead && built_ahead_for_ == fingerprint(code)) return ahead;
  }
  auto program = std::make_unique<NativeProgram>(*toolchain, code, spares_, cancelled);
  outside_files_.remember(program->outside_files(), began);
  return program;
}

// A program that read files outside the workspace is not kept: the cache of objects can tell if those have
// changed.
void RecipeProject::build_ahead(const Snapshot& code, const Cancellation& cancelled) const {
  auto program = std::make_unique<NativeProgram>(*toolchain_for(code), code, spares_, cancelled);
  if (!program->outside_files().empty()) return;
  const std::lock_guard guard(mutex_);
  built_ahead_ = std::move(program);
  built_ahead_for_ = fingerprint(code);
}

void RecipeProject::look_ahead(const Snapshot& code, const Cancellation& cancelled) const {
  get_ready_to_build(*toolchain_for(code), code, spares_, cancelled);
}

TestRunner::Caveat RecipeProject::caveat_for(const Snapshot& code) const {
  return toolchain_for(code)->why_unchecked().empty() ? Caveat::none : Caveat::checks_cannot_run;
}

Outlines RecipeProject::outlines_of(const Snapshot& code, const std::string& folder) const {
  const TemporaryFolder stage = scratch_folder();
  write_tree(stage.path(), code);
  const auto toolchain = toolchain_for(code);
  const Arguments flags =
      toolchain->language_flags() + headers_of_the_compiler(toolchain->compiler()) + Arguments{"-x", "c++"};
  std::map<std::string, Arguments> files;
  for (const auto& path : paths_of(without(cpp_files_of(within(code, {folder})), {pairs_main})))
    files[path] = flags + toolchain->setup().flags_to_force_headers(path, "cmake");
  return outline_each(files, stage.path());
}

Coverage RecipeProject::coverage_of(const Snapshot& /*code*/, Duration timeout) const {
  return measure_coverage(root_, timeout);
}

void RecipeProject::forget_builds(const Snapshot& code) {
  const auto toolchain = toolchain_for(code);
  for (const auto& unit : translation_units(code, toolchain->setup().recipe.endings))
    ObjectCache(toolchain->identity_for(code), code).forget(unit);
}

void RecipeProject::prepare_for_edits(const Snapshot& code, const Cancellation& /*cancelled*/) const {
  if (std::exchange(known_to_editors_, paths_of(code)) == paths_of(code)) return;
  const BuildSetup setup = build_setup_for(code, packages_);
  const Arguments compiler = Arguments{compilers_of(setup.recipe).front()} + setup.flags() +
                             BuildSetup::package_config("--cflags", packages_);
  CompileCommands commands;
  for (const auto& unit : translation_units(code, setup.recipe.endings))
    commands[unit] = compiler + setup.flags_to_force_headers(unit, "cmake") + Arguments{"-c", unit};

  const std::string text = compile_commands_json(root_, commands);
  const fs::path path = root_ / "build/compile_commands.json";
  require_folder(root_);
  if (read_text(path) != text) replace_file(path, {text});
}

}  // namespace kata
