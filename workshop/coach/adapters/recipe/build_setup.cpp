#include "adapters/recipe/build_setup.hpp"

#include "adapters/os/installation.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

// The coach's own build found GoogleTest. A compiler looks below /usr by itself.
bool needs_naming(const fs::path& folder) {
  return !folder.string().starts_with("/usr/lib") && folder != "/usr/include" && is_directory(folder);
}

}  // namespace

BuildSetup build_setup_for(const Snapshot& files, const Names& packages) {
  Snapshot harness = read_tree(data_folder() / "workshop/coach/files/workspace/cmake");
  // The coach's own build reads none of CMake's scripts, so a change in them needs no new preparation.
  std::erase_if(harness, [](const auto& file) { return file.first.ends_with(".cmake"); });
  for (auto& [name, file] : harness) {
    if (files.contains("cmake/" + name)) file = {replaced(files.at("cmake/" + name).text, "\r\n", "\n")};
  }
  return {recipe_in(harness.at("recipe.toml").text),
          overlaid(harness, read_tree(data_folder() / "workshop/coach/files/harness")), packages};
}

Arguments BuildSetup::flags() const {
  return recipe.flags +
         (needs_naming(KATA_GTEST_HEADERS) ? Arguments{"-isystem", KATA_GTEST_HEADERS} : Arguments{});
}

Arguments googletest_folder_flags() {
  return needs_naming(KATA_GTEST_LIBRARIES)
             ? Arguments{"-L" KATA_GTEST_LIBRARIES, "-Wl,-rpath," KATA_GTEST_LIBRARIES}
             : Arguments{};
}

Arguments BuildSetup::package_config(const std::string& what, const Names& packages) {
  Arguments answers;
  for (const auto& package : packages) {
    const Outcome outcome =
        execute({.arguments = {"bash", data_folder() / "workshop/coach/files/workspace/scripts/package.sh",
                               what, package}});
    if (!outcome.succeeded())
      throw Error("this exercise needs the library " + package + ": run " + setup_command());
    answers += arguments_in(outcome.out);
  }
  return answers;
}

std::string forced_header_of(const std::string& unit) {
  return unit.starts_with("tests/") ? "testing" : "standard";
}

std::string googletest_prefix() {
  return needs_naming(KATA_GTEST_HEADERS) ? fs::path(KATA_GTEST_HEADERS).parent_path().string() : "";
}

}  // namespace kata
