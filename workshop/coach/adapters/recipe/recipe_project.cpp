#include "adapters/recipe/recipe_project.hpp"

#include <fmt/format.h>

#include <utility>

#include "adapters/os/installation.hpp"
#include "adapters/recipe/preparation.hpp"
#include "adapters/tools/cache.hpp"
#include "adapters/tools/coverage.hpp"
#include "formats/cmake_replies.hpp"
#include "model/files/code.hpp"
#include "text/strings.hpp"

namespace kata {

// libclang cannot use the compiler's precompiled header, so it has its own, which is renewed with that one.
// It judges no code, so it may hold more than a file includes.
fs::path NativeReader::precompiled(const std::string& header, const Toolchain& toolchain,
                                   const Arguments& system_headers) {
  const fs::path copy =
      toolchain.folder() / fmt::format("libclang-{}", stamp_of({syntax_program()})) / file_name_of(header);
  const FileLock lock(copy.string() + ".lock");
  if (!fs::exists(copy.string() + ".pch")) {
    write_file(copy, {"#include \"../usual_headers.hpp\"\n#include <" + header + ">\n"});
    ask_libclang(
        Arguments{"precompile", copy, "-x", "c++-header"} + toolchain.setup().flags() + system_headers,
        toolchain.folder());
  }
  return copy.string() + ".pch";
}

Outlines NativeReader::outlines_of(const Snapshot& code, const std::string& folder) const {
  const TemporaryFolder stage = scratch_folder();
  write_tree(stage.path(), code);
  const auto toolchain = runner_.toolchain_for(code);
  const Arguments system_headers = headers_of_the_compiler(toolchain->compiler());
  const Arguments flags =
      toolchain->language_flags() + system_headers +
      Arguments{"-x", "c++", "-include-pch",
                precompiled(folder == "tests/" ? "gmock/gmock.h" : "string", *toolchain, system_headers)};
  std::map<std::string, Arguments> files;
  for (const auto& path : paths_of(without(cpp_files_of(within(code, {folder})), {pairs_main})))
    files[path] = flags;
  return outline_each(files, stage.path());
}

Coverage RecipeProject::coverage_of(const Snapshot& /*code*/, Duration timeout) const {
  return measure_coverage(root_, timeout);
}

void RecipeProject::forget_builds(const Snapshot& code) {
  const auto toolchain = runner_.toolchain_for(code);
  for (const auto& unit : translation_units(code, toolchain->setup().recipe.endings))
    ObjectCache(toolchain->identity_for(code), code).forget(unit);
}

void RecipeProject::prepare_for_edits(const Snapshot& code, const Cancellation& /*cancelled*/) const {
  if (std::exchange(known_to_editors_, paths_of(code)) == paths_of(code)) return;
  const BuildSetup setup = build_setup_for(code, packages_);
  const Arguments compiler = Arguments{compilers_of(setup.recipe).front()} + setup.flags() +
                             BuildSetup::package_config("--cflags", packages_);
  CompileCommands commands;
  for (const auto& unit : translation_units(code, setup.recipe.endings)) {
    commands[unit] = compiler;
    for (const auto& name : setup.forced_headers_of(unit))
      commands[unit] += Arguments{"-include", "cmake/" + name};
    commands[unit] += Arguments{"-c", unit};
  }

  const std::string text = compile_commands_json(root_, commands);
  const fs::path path = root_ / "build/compile_commands.json";
  if (read_text(path) != text) replace_file(path, {text});
}

}  // namespace kata
