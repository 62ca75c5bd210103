#include "adapters/cmake/cmake_build.hpp"

#include <fmt/format.h>

#include <thread>

#include "adapters/os/machine.hpp"
#include "adapters/recipe/toolchain.hpp"
#include "adapters/tools/output.hpp"
#include "model/files/snapshot.hpp"
#include "model/parallel.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

fs::path adoption_files() { return data_folder() / "workshop/coach/files/adoption"; }

// kata start adds the pair's name when the usual folder is taken.
std::string name_of_the_folder(const fs::path& root, const Manifest& manifest) {
  const std::string usual = flattened(manifest.exercise);
  if (!manifest.folder.empty()) return manifest.folder;
  return root.filename() == usual + "-" + manifest.pair ? usual : root.filename().string();
}

// Pairs who follow each other on one laptop have the same, and so share what was compiled.
fs::path home_for(const fs::path& project) {
  const fs::path home = cache_folder() / "projects" / digest(project.string());
  create_directories(home);
  mark_as_used(home);
  return canonical(home);
}

fs::path launcher() { return find_program("ccache").value_or(adoption_files() / "kata-compile"); }

Arguments arguments_for_the_checks() {
  const Recipe recipe = build_setup_for({}, {}).recipe;
  const Strings without_types = {"-fno-sanitize=vptr"};  // A project may be built with -fno-rtti.
  Strings definitions = recipe.flags;
  std::erase_if(definitions, [](const auto& flag) { return !flag.starts_with("-D"); });
  return {"-DKATA_CHECKS=" + joined(recipe.checks + without_types + definitions, ";"),
          "-DKATA_CHECKS_WHERE_KNOWN=" + joined(recipe.checks_where_known, ";")};
}

void copy_whole(const fs::path& from, const fs::path& to) {
  remove_all(to);
  fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
}

}  // namespace

CMakeBuild::CMakeBuild(Setup setup, Snapshot code, Purpose purpose)
    : setup_(std::move(setup)),
      code_(std::move(code)),
      manifest_(manifest_of(code_)),
      purpose_(purpose),
      name_(name_of_the_folder(setup_.root, manifest_)),
      home_(home_for(setup_.root.parent_path() / name_)),
      lock_(home_.string() + ".lock", std::chrono::minutes(30), setup_.on_wait) {
  read_the_targets();
}

CMakeBuild::Result CMakeBuild::configure(const Cancellation& cancelled) {
  if (setup_.is_fresh) remove_all(notes_ / "preambles");
  if (!exists(folder_) && setup_.on_wait)
    setup_.on_wait("Configuring and building the project. This takes longer the first time.");
  extras_ = mirror_.renew(code_);
  remove_all(folder_);
  write_file(folder_ / ".cmake/api/v1/query/codemodel-v2", {});

  const Outcome outcome = use_cmake(arguments_to_configure(), cancelled);
  if (!outcome.succeeded()) return {{cmake_error_in(outcome.out)}};
  read_the_targets();
  if (const auto mistake = unknown_target(choice().targets, all_targets_)) return {{*mistake}};
  if (!choice().preset.empty()) add_own_presets(*this, seconds_for_a_test());

  Result result{.warnings = finish_configuring(*this, outcome.out)};
  if (wants_checks() && !exists(folder_ / "kata-checks"))
    result.warnings.push_back(
        {.file = Manifest::path, .message = "The memory checks cannot run here, so a green proves less."});
  return result;
}

Arguments CMakeBuild::arguments_to_configure() const {
  Arguments arguments = {"-S",
                         mirror_.root(),
                         "-B",
                         folder_,
                         "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                         "-DCMAKE_CXX_SCAN_FOR_MODULES=OFF"};
  if (!choice().preset.empty()) arguments.push_back("--preset=" + choice().preset);
  for (const auto& option : choice().options) arguments.push_back("-D" + option);
  if (purpose_ == Purpose::branch_coverage)
    arguments += Arguments{"-DCMAKE_C_COMPILER=clang", "-DCMAKE_CXX_COMPILER=clang++"};
  if (wants_checks()) arguments += arguments_for_the_checks();
  if (setup_.is_fresh) arguments.emplace_back("-DKATA_DOWNLOAD_FLAGS=--again");
  return arguments + Arguments{"-C" + (adoption_files() / "before.cmake").string(),
                               "-DKATA_PROGRAM=" + this_program().string(),
                               "-DKATA_LAUNCHER=" + launcher().string(),
                               "-DKATA_NOTES=" + (notes_ / stamp_of({this_program()})).string(),
                               fmt::format("-DKATA_COVERAGE={}", purpose_ != Purpose::verdicts)};
}

// ccache compares the preprocessor's whole output, so an object is used again only for the very same code.
Variables CMakeBuild::variables_to_compile() const {
  Variables variables = {"KATA_PREAMBLES=" + (notes_ / "offers").string(),
                         "CCACHE_DIR=" + (cache_folder() / "ccache").string(),
                         "CCACHE_CONFIGPATH=/dev/null",
                         "CCACHE_MAXSIZE=500M",
                         "CCACHE_NODIRECT=1",
                         "CCACHE_PREFIX=kata-compile",
                         "CCACHE_PATH=" + adoption_files().string() + ":" + environment("PATH")};
  if (setup_.is_fresh) variables.emplace_back("CCACHE_RECACHE=1");
  return variables;
}

CMakeBuild::Result CMakeBuild::make(const Cancellation& cancelled) {
  Result configured = configure(cancelled);
  Result result = configured.errors.empty() ? build(cancelled) : Result{configured.errors};
  // Ninja is quicker than make, but cannot build every project.
  const bool is_ninjas_error =
      !result.errors.empty() && contains(result.errors.front().in_full, "ninja: error");
  if (is_ninjas_error && !exists(notes_ / "without-ninja")) {
    write_file(notes_ / "without-ninja", {});
    return make(cancelled);
  }
  result.warnings = configured.warnings + result.warnings;
  return result;
}

CMakeBuild::Result CMakeBuild::make_incrementally(const Cancellation& cancelled) const {
  mirror_.update(without(code_, {"CMakePresets.json", "CMakeUserPresets.json"}));
  return build(cancelled);
}

CMakeBuild::Result CMakeBuild::build(const Cancellation& cancelled) const {
  offer_the_preambles();
  Arguments arguments = {"--build", choice().preset.empty() ? folder_.string() : "--preset=" + own_preset,
                         "--parallel", std::to_string(std::thread::hardware_concurrency())};
  if (!choice().targets.empty()) arguments += Arguments{"--target"} + choice().targets;
  if (exists(folder_ / "build.ninja")) arguments += Arguments{"--", "-d", "keepdepfile"};

  const Outcome outcome = use_cmake(arguments, cancelled);
  if (outcome.succeeded()) return {.warnings = warnings_in(outcome.out)};
  if (auto errors = build_errors_in(outcome.out, code_); !errors.empty()) return {std::move(errors)};

  const bool has_run_a_program = std::ranges::any_of(all_targets_, [&](const Target& target) {
    return target.program && fs::exists(*target.program) &&
           contains(outcome.out, fs::path(*target.program).filename().string());
  });
  if (!contains_any(outcome.out, {"No rule to make target", "ninja: error"}) &&
      (has_run_a_program || contains(outcome.out, "ctest")))
    return {.failed_step = last_lines_of_a_build(outcome.out)};
  return {{cmake_error_in(outcome.out)}};
}

// The objects go into ccache, where the build after the save finds them.
void CMakeBuild::compile_ahead(const Paths& changed, const Cancellation& cancelled) const {
  CompileCommands commands = find_program("ccache") ? compile_commands() : CompileCommands{};
  const bool has_a_header = std::ranges::any_of(
      changed, [&](const auto& path) { return !commands.contains(mirror_.root() / path); });
  std::vector<Arguments> wanted;
  for (auto& [source, command] : commands) {
    const std::string path = mirror_.shortened(source);
    if (!code_.contains(path) || (!has_a_header && !includes(changed, path))) continue;
    const std::string object = notes_ / fmt::format("ahead-{}.o", wanted.size());
    command.erase(std::find(command.begin(), command.end(), "-o"), command.end());
    wanted.push_back(Arguments{launcher()} + command +
                     Arguments{"-MD", "-MT", object, "-MF", object + ".d", "-o", object, "-c", source});
  }
  mirror_.update(within(code_, changed));
  offer_the_preambles();
  in_parallel(wanted.size(), [&](std::size_t at) {
    use({.arguments = wanted[at], .folder = folder_, .cancelled = cancelled});
  });
}

void CMakeBuild::clear_the_sources() const {
  mirror_.renew(code_);
  if (!choice().preset.empty()) add_own_presets(*this, seconds_for_a_test());
}

void CMakeBuild::save_in(const fs::path& copy) const { copy_whole(home_ / "work", copy); }

void CMakeBuild::restore_from(const fs::path& copy) {
  copy_whole(copy, home_ / "work");
  read_the_targets();
}

Outcome CMakeBuild::use(Command command) const {
  const FixedAddresses fixed;
  if (command.folder.empty()) command.folder = mirror_.root();
  command.set += variables_to_compile();
  command.set += Variables{"LC_MESSAGES=C", "GIT_CEILING_DIRECTORIES=" + home_.string()};
  command.unset = variables_of_test_frameworks +
                  Strings{"CCACHE_", "MAKEFLAGS=", "CLICOLOR", "CMAKE_COLOR", "NINJA_STATUS="};
  command.ends_with_the_coach = true;

  Outcome outcome = execute(command);
  if (outcome.end == Outcome::End::not_started)
    throw Error("this project needs CMake: run " + setup_command());
  return outcome;
}

Outcome CMakeBuild::use_cmake(const Arguments& arguments, const Cancellation& cancelled) const {
  Variables variables =
      variables_for({}) + Variables{fmt::format("KATA_ALARM={}", std::max(seconds_for_a_test(), 5))};
  if (!googletest_prefix().empty())
    variables.push_back("CMAKE_PREFIX_PATH=" + environment("CMAKE_PREFIX_PATH") + ":" + googletest_prefix());
  if (environment("CMAKE_GENERATOR").empty() && find_program("ninja") && !exists(notes_ / "without-ninja"))
    variables.emplace_back("CMAKE_GENERATOR=Ninja");

  Outcome outcome = use({.arguments = Arguments{"cmake"} + arguments,
                         .set = variables,
                         .timeout = std::chrono::minutes(20),
                         .output_limit = std::size_t{32} << 20U,
                         .cancelled = telling_how_long("Still building", setup_.on_wait, cancelled)});
  outcome.out = without_colours(mirror_.shortened(outcome.out + outcome.err));
  if (outcome.succeeded()) return outcome;
  require_free_space(home_);
  if (const auto trouble = read_text(folder_ / "kata-trouble"))
    throw Error(trimmed(text_after(*trouble, "kata: ")));
  require_no_trouble_with_the_machine(outcome);
  return outcome;
}

Outcome CMakeBuild::use_ctest(Command command) const {
  const Arguments place = choice().preset.empty() ? Arguments{} : Arguments{"--preset", own_preset};
  command.arguments = Arguments{"ctest"} + place + command.arguments;
  command.folder = place.empty() ? folder_ : mirror_.root();
  command.timeout = std::chrono::hours(1);
  command.output_limit = std::size_t{8} << 20U;
  return use(command);
}

Variables CMakeBuild::variables_for(const RunOptions& options) const {
  // ApprovalTests would otherwise open a diff tool, or might approve by itself.
  const Variables usual = {"APPROVAL_TESTS_USE_REPORTER=QuietReporter", "GTEST_COLOR=no",
                           fmt::format("KATA_FAULT={}", options.fault)};
  const bool has_a_sanitizer =
      exists(folder_ / "kata-checks") || std::ranges::any_of(all_targets_, rules_out_our_checks);
  return has_a_sanitizer ? usual + sanitizer_options(options) : usual;
}

int CMakeBuild::seconds_for_a_test() const {
  return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(setup_.timeout).count());
}

}  // namespace kata
