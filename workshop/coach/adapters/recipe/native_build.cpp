#include "adapters/recipe/native_build.hpp"

#include <unistd.h>
#include <vector>

#include "adapters/tools/cache.hpp"
#include "adapters/tools/output.hpp"
#include "model/files/snapshot.hpp"
#include "model/parallel.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

struct Unit {
  std::string path;
  fs::path object;
  bool has_its_object = false;
  Compiled compiled;
  std::vector<Failure> errors{};
  bool is_a_header = false;  // Then it is only checked, and its object is not linked.
  Opening opening{};
  bool is_from_a_spare = false;
  Paths helped_headers{};  // To which its precompiled header shows more than they include.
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
    for (const auto& path : translation_units(code, toolchain.setup().recipe.endings))
      units_.push_back(unit_for(path));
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

  Unit unit_for(const std::string& path) const {
    const fs::path object = program_.parent_path() / (digest(path) + ".o");
    auto cached = cache_.find(path, object);
    if (!cached) cached = cache_of_spares_.find(path, object);
    Unit unit{path, object, cached.has_value(), cached.value_or(Compiled{})};
    if (!cached) unit.opening = toolchain_.setup().opening_of(path, code_);
    return unit;
  }

  std::string with_objects_named_after_their_sources(std::string text) const {
    for (const auto& unit : units_) text = replaced(text, unit.object.string(), unit.path + ".o");
    return text;
  }

  Outcome use_tool(const Arguments& arguments) const {
    Outcome outcome = execute({.arguments = arguments,
                               .folder = with_its_folder(stage() / "").parent_path(),
                               .set = {"LC_ALL=C"},
                               .timeout = std::chrono::minutes(10),
                               .output_limit = std::size_t{8} << 20U,
                               .cancelled = cancelled_});
    if (outcome.succeeded()) return outcome;
    require_free_space(stage());
    require_no_trouble_with_the_machine(outcome);
    if (outcome.end != Outcome::End::not_started && !blames_the_machine(outcome.err)) return outcome;
    throw Error(arguments.front() +
                " could not finish, through no fault of your code: check the free memory and disk space, and "
                "try again\n" +
                clipped(trimmed(outcome.err), 300));
  }

  std::vector<Unit*> units_to_compile() {
    std::vector<Unit*> missing;
    for (Unit& unit : units_) {
      if (!unit.has_its_object) missing.push_back(&unit);
    }
    // Those that take longest begin first.
    const auto weight_of = [&](const Unit* unit) {
      return std::pair(unit->path.starts_with("tests/"), code_.at(unit->path).text.size());
    };
    std::ranges::stable_sort(
        missing, [&](const Unit* one, const Unit* other) { return weight_of(one) > weight_of(other); });
    return missing;
  }

  // A precompiled header comes first in its file, so it could hide an include that an own header lacks.
  // Hence each such header is also checked alone.
  std::map<std::string, Unit> headers_to_check_for(const std::vector<Unit*>& missing) const {
    std::map<std::string, Unit> headers;
    for (Unit* unit : missing) {
      if (can_use_precompiled_)
        unit->helped_headers =
            unit->opening.headers_helped_by(toolchain_.headers_to_precompile(unit->opening));
      for (const auto& path : unit->helped_headers) {
        if (!headers.contains(path)) (headers[path] = unit_for(path)).is_a_header = true;
      }
    }
    return headers;
  }

  void compile_what_is_new() {
    std::vector<Unit*> work = units_to_compile();
    auto headers = headers_to_check_for(work);
    for (auto& [path, header] : headers) {
      if (!header.has_its_object) work.push_back(&header);
    }
    in_parallel(work.size(), [&](std::size_t index) { compile(*work[index], can_use_precompiled_); });

    Paths failed;
    for (const auto& [path, header] : headers) {
      if (!header.has_its_object) failed.push_back(path);
    }
    in_parallel(work.size(), [&](std::size_t index) {
      Unit& unit = *work[index];
      const auto stands_alone = [&](const std::string& path) { return !includes(failed, path); };
      if (unit.has_its_object && !std::ranges::all_of(unit.helped_headers, stands_alone))
        compile(unit, /*may_take_shortcuts=*/false);
      // A header's own check may have been helped too.
      if (unit.has_its_object && (!unit.is_a_header || failed.empty()))
        (unit.is_from_a_spare ? cache_of_spares_ : cache_).store(unit.path, unit.object, unit.compiled);
    });
  }

  Outcome use_a_compiler(Unit& unit, bool may_take_shortcuts) {
    // A watch makes a precompiled header between two saves.
    const auto lacking = spares_.are_in_use() || unit.is_a_header ? Toolchain::Lacking::take_a_smaller_one
                                                                  : Toolchain::Lacking::make_it;
    const std::string precompiled =
        may_take_shortcuts ? toolchain_.precompiled_for(unit.opening, lacking, cancelled_) : "";
    const Arguments compiler = toolchain_.compiler_for(unit.path, precompiled);
    auto outcome = may_take_shortcuts
                       ? spares_.compile(toolchain_, compiler, unit.path, code_, unit.object, cancelled_)
                       : std::nullopt;
    unit.is_from_a_spare = outcome.has_value();
    if (!outcome) {
      std::call_once(staged_, [&] { write_tree(stage(), code_); });
      outcome =
          use_tool(compiler + arguments_to_make(unit.object) +
                   (unit.is_a_header ? Arguments{"-w", "-x", "c++"} : Arguments{}) + Arguments{unit.path});
    }
    const bool may_be_the_shortcuts_fault =
        !outcome->succeeded() && !precompiled.empty() && errors_in(outcome->err).front().file.empty();
    return may_be_the_shortcuts_fault ? use_a_compiler(unit, /*may_take_shortcuts=*/false) : *outcome;
  }

  void compile(Unit& unit, bool may_take_shortcuts) {
    const Outcome outcome = use_a_compiler(unit, may_take_shortcuts);
    unit.compiled = {outcome.err, dependencies_in(read_text(unit.object.string() + ".d").value_or(""))};
    std::erase_if(unit.compiled.files_read, [&](const auto& path) { return toolchain_.vouches_for(path); });
    unit.errors =
        outcome.succeeded() ? misspelt_includes(unit.compiled.files_read, code_) : errors_in(outcome.err);
    unit.has_its_object = unit.errors.empty();
  }

  const Toolchain& toolchain_;
  const Snapshot& code_;
  fs::path program_;
  SpareCompilers& spares_;
  const Cancellation& cancelled_;
  std::once_flag staged_;
  bool can_use_precompiled_ = toolchain_.files_hiding_a_system_header(code_).empty();
  ObjectCache cache_{toolchain_.identity_for(code_), code_};
  // A spare compiler gives a few warnings less, so only this process uses its objects.
  ObjectCache cache_of_spares_{toolchain_.identity_for(code_) + std::to_string(getpid()), code_};
  std::vector<Unit> units_;
};

}  // namespace

Built build_program(const Toolchain& toolchain, const Snapshot& code, const fs::path& program,
                    SpareCompilers& spares, const Cancellation& cancelled) {
  if (const auto stray = file_passed_over(code, toolchain.setup().recipe.endings)) return {{*stray}};
  return Build(toolchain, code, program, spares, cancelled).make();
}

void get_ready_to_build(const Toolchain& toolchain, const Snapshot& code, SpareCompilers& spares,
                        const Cancellation& cancelled) {
  if (!toolchain.files_hiding_a_system_header(code).empty()) return;
  const BuildSetup& setup = toolchain.setup();
  const Paths tests = translation_units(within(code, {"tests/"}), setup.recipe.endings);
  const Paths others = translation_units(within(code, {"src/"}), setup.recipe.endings);
  // One for each file, as a changed header would need, and one to check each header.
  Paths units;
  for (std::size_t at = 0; at < std::max(tests.size(), others.size()); ++at) {
    if (at < tests.size()) units.push_back(tests[at]);
    if (at < others.size()) units.push_back(others[at]);
  }
  units += paths_of(without(cpp_files_of(within(code, {"src/"})), others + Paths{pairs_main}));
  const auto start_spares = [&](Toolchain::Lacking lacking) {
    std::vector<Arguments> wanted;
    for (const auto& unit : units)
      wanted.push_back(toolchain.compiler_for(
          unit, toolchain.precompiled_for(setup.opening_of(unit, code), lacking, cancelled)));
    // And two for a new file of tests.
    for (const std::string framework : {"gtest/gtest.h", "gmock/gmock.h"})
      wanted.push_back(toolchain.compiler_for(
          "tests/", toolchain.precompiled_for({.libraries = {framework}}, lacking, cancelled)));
    spares.start_for(toolchain, wanted, code, cancelled);
  };
  start_spares(Toolchain::Lacking::take_a_smaller_one);
  start_spares(Toolchain::Lacking::make_it);
}

}  // namespace kata
