#include "adapters/machine/examination.hpp"

#include <fmt/format.h>

#include "adapters/exercises/catalogue.hpp"
#include "adapters/git/git_branch.hpp"
#include "adapters/git/remote.hpp"
#include "adapters/os/installation.hpp"
#include "adapters/recipe/native_reader.hpp"
#include "text/columns.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

using Findings = std::vector<Finding>;

Finding missing(const std::string& subject, bool is_essential, const std::string& use) {
  return {subject, false, is_essential, "missing; " + use, "run " + setup_command()};
}

Finding tool(const std::string& name, bool is_essential, const std::string& use) {
  const Outcome outcome = execute({.arguments = {name, "--version"}});
  return outcome.succeeded() ? Finding{name, true, is_essential, clipped(first_line(outcome.out), 50)}
                             : missing(name, is_essential, use);
}

Findings git_and_identity() {
  const auto version = git_version();
  if (!version) return {missing("git", true, "it keeps and shares your work")};
  // Taking a partner's work needs `git merge-tree --write-tree`.
  const Pieces numbers = split(text_after(*version, "git version ") + ".0", '.');
  const bool is_recent = std::pair(whole_number(numbers.at(0)).value_or(0),
                                   whole_number(numbers.at(1)).value_or(0)) >= std::pair(2, 38);
  const Driver driver = GitBranch(Git(fs::current_path())).driver();
  return {is_recent ? Finding{"git", true, true, *version}
                    : Finding{"git", false, true, *version + " is older than 2.38", "run " + setup_command()},
          driver.has_git_identity ? Finding{"git identity", true, false, driver.name}
                                  : Finding{"git identity", false, false,
                                            "not set; commits would carry your login name", identity_remedy}};
}

Finding checks_of(const NativeRunner& runner) {
  const std::string why_not = runner.toolchain_for({})->why_unchecked();
  const Snapshot overrun = {{"tests/overrun_test.cpp",
                             {"TEST(Checks, Object) {\n  int* rolls = new int[21];\n  rolls[21] = 1;\n}\n"}}};
  if (why_not.empty() && runner.run(overrun).cause == Cause::crashed)
    return {"memory checks", true, false, "on: they caught a write past an array"};
  return {"memory checks", false, false, "off, so a green proves less. " + why_not, "run " + setup_command()};
}

Findings real_tests() {
  try {
    // What was lacking when the compiler was prepared may have been installed since.
    if (const auto before = NativeRunner().toolchain_for({}); !before->why_unchecked().empty())
      remove_all(before->folder());
    const NativeRunner runner;
    const Run run =
        runner.run({{"tests/set_up_test.cpp", {"TEST(SetUp, Works) { EXPECT_THAT(2, testing::Gt(1)); }\n"}}});
    if (!run.is_green()) throw Error(account_of(run));
    return {
        {"a real test", true, true, "built with " + runner.toolchain_for({})->compiler() + ", and passed"},
        checks_of(runner)};
  } catch (const Error& error) {
    return {{"a real test", false, true, error.what(), "run " + setup_command()}};
  }
}

Finding libclang() {
  const NativeRunner runner;
  if (NativeReader(runner).is_installed()) return {"libclang", true, false, "found"};
  return {"libclang", false, false, "missing; mutate and complexity need it",
          "run " + setup_command() + " && make"};
}

Finding package_for(const Exercise& exercise, const std::string& package) {
  try {
    return {package, true, false, joined(BuildSetup::package_config("--modversion", {package}), " ")};
  } catch (const Error&) {
    return missing(package, false, exercise.name + " needs it");
  }
}

Findings needs_of_exercises() {
  const Catalogue catalogue;
  const auto [exercises, mistakes] = catalogue.contents();
  Findings findings;
  for (const auto& exercise : exercises) {
    for (const auto& package : exercise.packages) findings.push_back(package_for(exercise, package));
    for (const auto& asset : exercise.assets) {
      findings.push_back(
          has_files(catalogue.folder_of(exercise) / "assets" / asset)
              ? Finding{asset, true, false, "found"}
              : Finding{asset, false, false, "missing; " + exercise.name + " uses it",
                        fmt::format("run {} in {}", exercise.assets_command, data_folder().string())});
    }
  }
  for (const auto& mistake : mistakes)
    findings.push_back({"an exercise", false, false, "has a mistake", mistake});
  return findings;
}

}  // namespace

Findings examine_this_machine() {
  const Findings tools = {tool("make", true, "workspaces build with it"),
                          tool("cmake", true, "workspaces build with it"),
                          tool("clang++", false, "verdicts come three times sooner with it"),
                          tool("lcov", false, "coverage needs it"), libclang()};
  return git_and_identity() + tools + real_tests() + needs_of_exercises();
}

Finding examine_room(const std::string& address) {
  try {
    if (try_pushing_to(remote_address(address)))
      return {"the room", true, true, "takes this laptop's pushes"};
    return {"the room", false, false,
            "takes branches but no journals: hand-over works, and kata room shows nothing",
            "use a host that takes refs/kata/*, or a bare repository over ssh"};
  } catch (const RoomTrouble& trouble) {
    return {"the room", false, true, "this laptop cannot push there", trouble.what()};
  }
}

}  // namespace kata
