#include "adapters/recipe/recipe_project.hpp"

#include <utility>

#include "adapters/tools/cache.hpp"
#include "adapters/tools/coverage.hpp"
#include "formats/compile_commands.hpp"
#include "model/code.hpp"
#include "text/lists.hpp"

namespace kata {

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
  for (const auto& unit : translation_units(code, setup.recipe.endings))
    commands[unit] = compiler + Arguments{"-include", "cmake/" + forced_header_of(unit) + ".hpp", "-c", unit};

  const std::string text = compile_commands_json(root_, commands);
  const fs::path path = root_ / "build/compile_commands.json";
  if (read_text(path) != text) replace_file(path, {text});
}

}  // namespace kata
