#include "adapters/recipe/native_runner.hpp"

#include <vector>

#include "adapters/os/installation.hpp"
#include "adapters/os/interruption.hpp"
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

struct Built {
  std::vector<Failure> errors{};
  std::vector<Failure> warnings{};
  Paths outside_files{};  // Those that the compiler read.
};

struct Unit {
  std::string path;
  fs::path object;
  bool has_its_object = false;
  Compiled compiled;
  std::vector<Failure> errors{};
};

class Build {
 public:
  Build(const Toolchain& toolchain, const Snapshot& code, fs::path program, SpareCompilers& spares,
        const Cancellation& cancelled)
      : toolchain_(toolchain),
        code_(code),
        program_(std::move(program)),
        spares_(spares),
        cancelled_(cancelled) {
    for (const auto& path : translation_units(code, toolchain.setup().recipe.endings)) {
      const fs::path object = program_.parent_path() / (std::to_string(units_.size()) + ".o");
      const auto cached = cache_.find(path, object);
      units_.push_back({path, object, cached.has_value(), cached.value_or(Compiled{})});
    }
  }

  Built make() {
    compile_what_is_new();
    Built built;
    Paths objects;
    for (const auto& unit : units_) {
      for (const auto& path : unit.compiled.files_read) {
        if (path.starts_with('/')) built.outside_files.push_back(path);
      }
    }
    for (const auto& unit : units_) {
      if (!unit.has_its_object) return {unit.errors, {}, built.outside_files};
      objects.push_back(unit.object);
      built.warnings += warnings_in(unit.compiled.warnings);
    }
    const Outcome linked = use_tool(toolchain_.link_command(objects, program_));
    if (!linked.succeeded())
      built.errors = {link_error_in(with_objects_named_after_their_sources(linked.err), code_)};
    return built;
  }

 private:
  fs::path stage() const { return program_.parent_path() / "code"; }

  std::string with_objects_named_after_their_sources(std::string text) const {
    for (const auto& unit : units_) text = replaced(text, unit.object.string(), unit.path + ".o");
    return text;
  }

  Outcome use_tool(const Arguments& arguments) const {
    Outcome outcome = execute({.arguments = arguments,
                               .folder = with_its_folder(stage() / "").parent_path(),
                               .set = {"LC_ALL=C"},
                               .output_limit = std::size_t{8} << 20U,
                               .cancelled = cancelled_});
    if (outcome.succeeded()) return outcome;
    require_free_space(stage());
    const bool ran_its_course = outcome.end == Outcome::End::exited || outcome.end == Outcome::End::flooded;
    if (ran_its_course && !blames_the_machine(outcome.err)) return outcome;
    throw Error(arguments.front() +
                " could not finish, through no fault of your code: check the free memory and disk space, and "
                "try again\n" +
                clipped(trimmed(outcome.err), 300));
  }

  void compile_what_is_new() {
    std::vector<Unit*> missing;
    for (Unit& unit : units_) {
      if (!unit.has_its_object) missing.push_back(&unit);
    }
    // Those that take longest begin first.
    const auto weight_of = [&](const Unit* unit) {
      return std::pair(unit->path.starts_with("tests/"), code_.at(unit->path).text.size());
    };
    std::stable_sort(missing.begin(), missing.end(),
                     [&](const Unit* one, const Unit* other) { return weight_of(one) > weight_of(other); });
    in_parallel(missing.size(), [&](std::size_t index) { compile(*missing[index]); });
  }

  Outcome use_a_compiler(const std::string& unit, const fs::path& object) {
    if (const auto spare = can_use_precompiled_ ? spares_.take(toolchain_, unit, code_) : nullptr) {
      if (auto outcome = spare->compile(unit, code_, object, cancelled_)) return std::move(*outcome);
    }
    std::call_once(staged_, [&] { write_tree(stage(), code_); });
    return use_tool(toolchain_.compile_command(unit, object, can_use_precompiled_));
  }

  void compile(Unit& unit) {
    const Outcome outcome = use_a_compiler(unit.path, unit.object);
    unit.compiled = {outcome.err, dependencies_in(read_text(unit.object.string() + ".d").value_or(""))};
    std::erase_if(unit.compiled.files_read, [&](const auto& path) { return toolchain_.vouches_for(path); });
    unit.has_its_object = outcome.succeeded();
    if (unit.has_its_object) {
      cache_.store(unit.path, unit.object, unit.compiled);
    } else {
      unit.errors = errors_in(outcome.err);
    }
  }

  const Toolchain& toolchain_;
  const Snapshot& code_;
  fs::path program_;
  SpareCompilers& spares_;
  const Cancellation& cancelled_;
  std::once_flag staged_;
  bool can_use_precompiled_ = toolchain_.files_hiding_a_system_header(code_).empty();
  ObjectCache cache_{toolchain_.identity_for(code_), code_};
  std::vector<Unit> units_;
};

// Compiles what the cache lacks, from a copy beside the program, where a later save cannot disturb it, and
// links. Throws Error when the machine is at fault, and not the code.
Built build_program(const Toolchain& toolchain, const Snapshot& code, const fs::path& program,
                    SpareCompilers& spares, const Cancellation& cancelled) {
  if (const auto stray = file_passed_over(code, toolchain.setup().recipe.endings)) return {{*stray}};
  return Build(toolchain, code, program, spares, cancelled).make();
}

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
    Variables variables = {"KATA_REPORT=1", "GTEST_FILTER=" + filter_for(options.only, options.left_out)};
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
  spares_.start_for(*toolchain_for(code), code, cancelled);
}

TestRunner::Caveat NativeRunner::caveat_for(const Snapshot& code) const {
  return toolchain_for(code)->why_unchecked().empty() ? Caveat::none : Caveat::checks_cannot_run;
}

}  // namespace kata
