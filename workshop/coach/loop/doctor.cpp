#include "loop/doctor.hpp"

#include <fmt/core.h>

#include "model/error.hpp"
#include "system/branch.hpp"
#include "system/catalogue.hpp"
#include "system/installation.hpp"
#include "system/syntax.hpp"
#include "system/test_runner.hpp"

namespace kata {
namespace {

Finding tool(const std::string& name, bool is_essential, const std::string& use) {
  const Outcome outcome = execute({.words = {name, "--version"}});
  if (outcome.succeeded()) return {name, true, is_essential, clipped(first_line(outcome.out), 50)};
  return {name, false, is_essential, "missing; " + use, "run " + setup_command()};
}

Finding git() {
  Finding found = tool("git", true, "it keeps and shares your work");
  // Taking a partner's work needs `git merge-tree --write-tree`.
  const Words version = split(replaced(found.detail, "git version ", ""), '.');
  if (found.is_fine && version.size() > 1 &&
      std::pair(whole_number(version[0]), whole_number(version[1])) <
          std::pair(std::optional(2), std::optional(38))) {
    found = {"git", false, true, found.detail + " is too old", "install git 2.38 or later"};
  }
  return found;
}

Finding git_identity() {
  if (find_program("git")) {
    const auto settings = Git(fs::current_path()).settings();
    if (has_git_identity(settings)) return {"git identity", true, false, driver_in(settings)};
  }
  return {"git identity", false, false, "not set; commits would carry your login name", identity_remedy};
}

Finding real_compile() {
  try {
    const Snapshot code = {
        {"tests/set_up_test.cpp", {"TEST(SetUp, Works) { EXPECT_THAT(2, testing::Gt(1)); }\n"}}};
    const Run run = TestRunner({}).run(code);
    if (!run.is_green()) return {"a real test", false, true, account_of(run), "run " + setup_command()};
    return {"a real test", true, true, "built with " + Toolchain::compiler().string() + ", and passed"};
  } catch (const Error& error) {
    return {"a real test", false, true, error.what(), "run " + setup_command()};
  }
}

Finding libclang() {
  if (can_read_syntax()) return {"libclang", true, false, "found"};
  return {"libclang", false, false, "missing; mutate and complexity need it", libclang_remedy()};
}

void examine_needs_of(const Exercise& exercise, std::vector<Finding>& findings) {
  for (const auto& package : exercise.packages) {
    const Outcome outcome = execute({.words = {"pkg-config", "--modversion", "--", package}});
    findings.push_back(outcome.succeeded()
                           ? Finding{package, true, false, first_line(outcome.out)}
                           : Finding{package, false, false, "missing; " + exercise.name + " needs it",
                                     "run " + setup_command()});
  }
  for (const auto& asset : exercise.assets) {
    findings.push_back(
        has_files(exercise.folder / "assets" / asset)
            ? Finding{asset, true, false, "found"}
            : Finding{asset, false, false, "missing; " + exercise.name + " uses it",
                      fmt::format("run {} in {}", exercise.assets_command, data_folder().string())});
  }
}

}  // namespace

std::vector<Finding> examine_this_machine() {
  std::vector<Finding> findings = {git(),
                                   git_identity(),
                                   tool("make", true, "workspaces build with it"),
                                   tool("cmake", true, "workspaces build with it"),
                                   tool("clang++", false, "verdicts come three times sooner with it"),
                                   tool("lcov", false, "coverage needs it"),
                                   libclang(),
                                   real_compile()};
  const auto [exercises, mistakes] = Catalogue().contents();
  for (const auto& exercise : exercises) examine_needs_of(exercise, findings);
  for (const auto& mistake : mistakes)
    findings.push_back({"an exercise", false, false, "has a mistake", mistake});
  return findings;
}

}  // namespace kata
