#include "adapters/recipe/build.hpp"

#include "adapters/os/installation.hpp"
#include "adapters/tools/cache.hpp"
#include "adapters/tools/compiler_output.hpp"
#include "adapters/tools/linker_output.hpp"
#include "model/code.hpp"
#include "model/parallel.hpp"
#include "text/columns.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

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

}  // namespace

Built build_program(const Toolchain& toolchain, const Snapshot& code, const fs::path& program,
                    SpareCompilers& spares, const Cancellation& cancelled) {
  if (const auto stray = file_passed_over(code, toolchain.setup().recipe.endings)) return {{*stray}};
  return Build(toolchain, code, program, spares, cancelled).make();
}

}  // namespace kata
