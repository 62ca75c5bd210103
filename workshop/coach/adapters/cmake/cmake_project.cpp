#include "adapters/cmake/cmake_project.hpp"

#include <mutex>

#include "adapters/cmake/cmake_tests.hpp"
#include "adapters/cmake/downloads.hpp"
#include "adapters/os/installation.hpp"
#include "adapters/tools/coverage.hpp"
#include "adapters/tools/libclang_reader.hpp"
#include "adapters/tools/outside_files.hpp"
#include "formats/workspace_format.hpp"
#include "model/files/code.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

// The production code in C and C++ of the chosen targets.
Paths files_to_measure(const CMakeBuild& build) {
  Paths files = paths_of(layout_of(build.code()).production_code(build.code()));
  const Paths compiled = build.choice().targets.empty() ? files : build.files_compiled();
  std::erase_if(files,
                [&](const auto& path) { return !is_c_or_cpp_file(path) || !includes(compiled, path); });
  return files;
}

// Those of a command that decide what the code means. libclang may not know the others.
Arguments language_flags_in(const Arguments& command) {
  const bool is_c =
      std::any_of(command.begin(), command.end(), [](const auto& word) { return word.ends_with(".c"); });
  Arguments flags = is_c ? Arguments{"-x", "c"} : Arguments{"-x", "c++", "-std=gnu++17"};
  for (std::size_t at = 1; at + 1 < command.size(); ++at) {
    const std::string& flag = command[at];
    if (flag == "-isystem") flags += Arguments{flag, command[at + 1]};
    if (flag.starts_with("-I") || flag.starts_with("-D") || flag.starts_with("-std="))
      flags.push_back(replaced(flag, "++23", "++2b"));
  }
  return flags;
}

// Reads the production code, with the flags that CMake gives.
class CMakeReader : public LibclangReader {
 public:
  explicit CMakeReader(const CMakeBuild::Setup& setup) : setup_(setup) {}

  Outlines outlines_of(const Snapshot& code, const std::string& /*folder*/) const override {
    CMakeBuild build(setup_, code);
    build.make({});
    const CompileCommands commands = build.compile_commands();
    if (commands.empty()) return {};

    // A header has no command, so it is read with the flags of all, and as C only if all are C.
    const bool is_all_c = std::all_of(commands.begin(), commands.end(),
                                      [](const auto& each) { return each.first.ends_with(".c"); });
    Arguments for_headers;
    for (const auto& [file, command] : commands) {
      if (file.ends_with(".c") == is_all_c) for_headers += language_flags_in(command);
    }
    const Arguments cpp_headers =
        is_all_c ? Arguments{} : headers_of_the_compiler(commands.begin()->second.front());

    std::map<std::string, Arguments> files;
    for (const auto& [path, file] : within(code, files_to_measure(build))) {
      const auto command = commands.find(build.mirror().root() / path);
      if (ending_of(path).starts_with(".h")) files[path] = for_headers + cpp_headers;
      if (command != commands.end() && !contains_any(file.text, {"int main(", "int main ("}))
        files[path] = language_flags_in(command->second) + (path.ends_with(".c") ? Arguments{} : cpp_headers);
    }
    return outline_each(files, build.mirror().root());
  }

 private:
  const CMakeBuild::Setup& setup_;
};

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
    if (!errors().empty())
      return {.cause = Cause::compile_error,
              .failures = errors(),
              .warnings = built_.warnings,
              .only = options.only};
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

// What a build has counted, and the files that are to be measured.
struct Counts {
  std::string text{};
  Paths files{};
};

void add_the_counts_of(const CMakeBuild& build, Counts& counts) {
  counts.files = files_to_measure(build);
  if (counts.files.empty())
    throw Refusal(
        "nothing measured: every C and C++ file here holds tests. Move the code that they test to a file of "
        "its own");
  const Outcome outcome = execute({.arguments = {"bash", coverage_script(), "counts", build.folder()},
                                   .folder = build.mirror().root(),
                                   .timeout = std::chrono::minutes(10)});
  if (outcome.succeeded() && !contains(counts.text, first_line(outcome.out))) counts.text += outcome.out;
}

Coverage coverage_in(const Counts& counts, const CMakeBuild& build) {
  const Mirror& mirror = build.mirror();
  const fs::path folder = build.notes() / "coverage";
  write_file(folder / "counts", {counts.text});
  Coverage coverage = coverage_from(
      execute({.arguments = Arguments{"bash", coverage_script(), "report", folder} + counts.files,
               .folder = mirror.root(),
               .timeout = std::chrono::minutes(10)}),
      folder, mirror.root());
  write_file(coverage.lcov, {replaced(read_text(coverage.lcov).value_or(""), mirror.root().string(),
                                      mirror.original().string())});
  return coverage;
}

class CMakeProject : public Project, private TestRunner {
 public:
  CMakeProject(CMakeBuild::Setup setup, Snapshot starter)
      : setup_(std::move(setup)), starter_(std::move(starter)) {}

  const TestRunner& runner() const override { return *this; }
  const CodeReader& reader() const override { return reader_; }

  Coverage coverage_of(const Snapshot& code, Duration timeout) const override {
    Run run;
    Counts counts;
    // Not every project that one compiler builds does the other build too.
    for (const auto purpose : {CMakeBuild::Purpose::branch_coverage, CMakeBuild::Purpose::line_coverage}) {
      CMakeBuild build(setup_, code, purpose);
      const auto built = build.make({});
      // A test that the build itself ran has counted already.
      for (const auto& path : paths_below(build.folder())) {
        if (path.ends_with(".gcda") || path.ends_with(".profraw")) remove(build.folder() / path);
      }
      run = run_tests_of(build, built, starter_, {.timeout = timeout});
      if (run.is_green()) add_the_counts_of(build, counts);
      if (purpose == CMakeBuild::Purpose::line_coverage && !counts.text.empty())
        return coverage_in(counts, build);
    }
    throw Refusal("coverage needs green tests, but built for coverage they are not: " + account_of(run));
  }

  Parts parts_of(const Snapshot& code) const override {
    Parts parts;
    // Each is a line such as:   "quick" - A quick build
    for (const auto& line :
         lines_of(execute({.arguments = {"cmake", "--list-presets"}, .folder = setup_.project.root}).out)) {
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

 private:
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

  // Nothing unless C and C++ files were edited, and no other.
  std::optional<Paths> edits_since_the_last_build(const Snapshot& code) const {
    const std::lock_guard guard(mutex_);
    const Paths changed = changed_paths(last_built_, code);
    const bool are_edits = paths_of(last_built_) == paths_of(code) &&
                           std::all_of(changed.begin(), changed.end(), is_c_or_cpp_file);
    return are_edits && !changed.empty() ? std::optional(changed) : std::nullopt;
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

  CMakeBuild::Setup setup_;
  Snapshot starter_;
  CMakeReader reader_{setup_};
  mutable OutsideFiles extras_;
  mutable std::mutex mutex_;
  mutable Snapshot last_built_;
};

}  // namespace

std::unique_ptr<Project> cmake_project(CMakeBuild::Setup setup, Snapshot starter) {
  return std::make_unique<CMakeProject>(std::move(setup), std::move(starter));
}

}  // namespace kata
