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
  Snapshot harness = read_tree(data_folder() / "workshop/coach/files/harness");
  for (const std::string name : {"recipe.toml", "checks.cpp"})
    harness[name] = {data_text("workshop/coach/files/workspace/cmake/" + name)};
  for (const std::string name : {"recipe.toml", "checks.cpp", "standard.hpp", "testing.hpp"}) {
    if (files.contains("cmake/" + name))
      harness[name] = {replaced(files.at("cmake/" + name).text, "\r\n", "\n")};
  }
  return {recipe_in(harness.at("recipe.toml").text), harness, packages, environment("KATA_PLAIN").empty()};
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
    const Outcome outcome = execute(
        {.arguments = {"bash", data_folder() / "workshop/coach/files/harness/package.sh", what, package}});
    if (!outcome.succeeded())
      throw Error("this exercise needs the library " + package + ": run " + setup_command());
    answers += arguments_in(outcome.out);
  }
  return answers;
}

Names BuildSetup::forced_headers_of(const std::string& unit) const {
  const std::string name = unit.starts_with("tests/") ? "testing.hpp" : "standard.hpp";
  return harness.contains(name) ? Names{name} : Names{};
}

Opening BuildSetup::opening_of(const std::string& unit, const Snapshot& code) const {
  Paths files;
  for (const auto& name : forced_headers_of(unit)) files.push_back("cmake/" + name);
  Paths folders;
  for (const auto& flag : recipe.flags) {
    if (flag.starts_with("-I")) folders.push_back(flag.substr(2));
  }
  return kata::opening_of(files + Paths{unit}, code, folders);
}

std::string googletest_prefix() {
  return needs_naming(KATA_GTEST_HEADERS) ? fs::path(KATA_GTEST_HEADERS).parent_path().string() : "";
}

}  // namespace kata
