#include <fmt/format.h>

#include <string>
#include <vector>

#include "adapters/exercises/catalogue.hpp"
#include "adapters/git/git.hpp"
#include "adapters/git/git_ports.hpp"
#include "adapters/os/machine.hpp"
#include "adapters/recipe/recipe_project.hpp"
#include "cli/commands.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

struct Finding {
  std::string subject;
  bool is_fine;
  bool is_essential;
  std::string detail;
  std::string remedy{};
};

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
  Finding git = tool("git", true, "it keeps and shares your work");
  if (!git.is_fine) return {git};
  // Taking a partner's work needs `git merge-tree --write-tree`.
  const Strings numbers = split(text_after(git.detail, "git version ") + ".0", '.');
  const bool is_recent = std::pair(whole_number(numbers.at(0)).value_or(0),
                                   whole_number(numbers.at(1)).value_or(0)) >= std::pair(2, 38);
  if (!is_recent) git = {"git", false, true, git.detail + " is older than 2.38", "run " + setup_command()};
  const Driver driver = git_branch(Git(fs::current_path()))->driver();
  return {git, driver.has_git_identity
                   ? Finding{"git identity", true, false, driver.name}
                   : Finding{"git identity", false, false, "not set; commits would carry your login name",
                             identity_remedy}};
}

Finding checks_of(const RecipeProject& runner) {
  const std::string why_not = runner.toolchain_for({})->why_unchecked();
  const Snapshot overrun = {{"tests/overrun_test.cpp",
                             {"#include <gtest/gtest.h>\nTEST(Checks, Object) {\n  int* rolls = new "
                              "int[21];\n  rolls[21] = 1;\n}\n"}}};
  const Snapshot leak = {{"tests/leak_test.cpp",
                          {"#include <gtest/gtest.h>\nTEST(Checks, Object) {\n  for (int n = 0; n < 9; ++n) "
                           "*new int = n;\n}\n"}}};
  const bool finds_leaks = why_not.empty() && !runner.run(leak).is_green();
  if (why_not.empty() && runner.run(overrun).cause == Cause::crashed)
    return {"memory checks", true, false,
            std::string("on: they caught a write past an array") +
                (finds_leaks ? ", and a leak" : ". Leaks cannot be found here")};
  return {"memory checks", false, false, "off, so a green proves less. " + why_not, "run " + setup_command()};
}

Findings real_tests() {
  try {
    // What was lacking when the compiler was prepared may have been installed since.
    if (const auto before = RecipeProject().toolchain_for({}); !before->why_unchecked().empty())
      remove_all(before->folder());
    const RecipeProject runner;
    const Run run = runner.run(
        {{"tests/set_up_test.cpp",
          {"#include <gmock/gmock.h>\nTEST(SetUp, Works) { EXPECT_THAT(2, testing::Gt(1)); }\n"}}});
    if (!run.is_green()) throw Error(account_of(run));
    const Names shortcuts = runner.toolchain_for({})->shortcuts();
    return {
        {"a real test", true, true, "built with " + runner.toolchain_for({})->compiler() + ", and passed"},
        checks_of(runner),
        {"shortcuts", true, false,
         shortcuts.empty() ? "none, so verdicts take longer" : joined(shortcuts, ", ")}};
  } catch (const Error& error) {
    return {{"a real test", false, true, error.what(), "run " + setup_command()}};
  }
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

// Pushes there, and leaves nothing behind but, in an empty room, a branch main.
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

struct DoctorOptions {
  std::optional<std::string> remote;
  bool only_prepares = false;
};

Reply reply_for(const Finding& finding) {
  const Span lack = finding.is_essential ? Span{"FIX  ", Tone::red} : Span{"gap  ", Tone::amber};
  const Span state = finding.is_fine ? Span{"ok   ", Tone::green} : lack;
  Lines lines = {Line(state.text, state.tone).add(fmt::format("{:<14}{}", finding.subject, finding.detail))};
  if (!finding.is_fine) lines.emplace_back(std::string(19, ' ') + finding.remedy, Tone::strong);
  return {{{"check", finding.subject},
           {"ok", finding.is_fine},
           {"essential", finding.is_essential},
           {"detail", finding.detail},
           {"remedy", finding.remedy}},
          lines};
}

Exit run_doctor(const DoctorOptions& options, const Output& output) {
  if (options.only_prepares) {
    const std::string compiler = RecipeProject({}, warn).toolchain_for({})->compiler();
    output.report({{{"compiler", compiler}}});
    return Exit::done;
  }
  announce_job("Trying each tool, and a real test");
  Findings findings =
      git_and_identity() + Findings{tool("make", true, "workspaces build with it"),
                                    tool("cmake", true, "workspaces build with it"),
                                    tool("clang++", false, "verdicts come three times sooner with it"),
                                    tool("lcov", false, "coverage needs it")};
  findings.push_back(RecipeProject().can_read_code()
                         ? Finding{"libclang", true, false, "found"}
                         : Finding{"libclang", false, false, "missing; mutate and complexity need it",
                                   "run " + setup_command() + " --llvm && make"});
  findings += real_tests() + needs_of_exercises();
  if (options.remote) findings.push_back(examine_room(*options.remote));

  bool is_ready = true;
  bool has_gaps = false;
  for (const auto& finding : findings) {
    is_ready = is_ready && (finding.is_fine || !finding.is_essential);
    has_gaps = has_gaps || !finding.is_fine;
    output.report(reply_for(finding));
  }
  const std::string ready =
      has_gaps ? "Ready for a workshop. The gaps will not stop you." : "Ready for a workshop.";
  output.tell(is_ready ? ready : "Not ready: fix what is marked, then run this again.", Tone::strong);
  return done_if(is_ready);
}

}  // namespace

void declare_doctor(Commands& commands) {
  auto [parser, options] = commands.add({"doctor",
                                         "Check that this machine is ready",
                                         {"kata doctor", "kata doctor --remote git@example.org:room.git"}},
                                        run_doctor);
  parser.add_flag("--prepare", options.only_prepares,
                  "Only get the compiler ready, so that the first verdict is quick");
  parser.add_option("--remote", options.remote, "Also prove that this laptop can push to that room")
      ->type_name("URL");
}

}  // namespace kata
