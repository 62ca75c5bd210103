#include "adapters/cmake/cmake_project.hpp"

#include <cstring>

#include "adapters/os/machine.hpp"
#include "adapters/tools/output.hpp"
#include "model/parallel.hpp"

namespace kata {
namespace {

// Nothing when the program does not answer as that framework does. It runs in an empty folder, in case it
// takes no notice of the question.
std::optional<TestNames> ask(const std::string& program, Framework framework, const Arguments& filter,
                             const CMakeBuild& build, const RunOptions& options) {
  const TemporaryFolder folder = scratch_folder();
  const fs::path list = folder.path() / "list.xml";
  const std::string question =
      Strings{"", "--gtest_list_tests", "--list-tests", "--list-test-cases"}.at(static_cast<int>(framework));
  const std::string answer = without_colours(
      execute_tests({.arguments = Arguments{program} + filter + Arguments{question},
                     .folder = folder.path(),
                     .set = build.variables_for(options) + Variables{"GTEST_OUTPUT=xml:" + list.string()}},
                    options)
          .out);
  if (framework == Framework::catch2) return tests_listed_by_catch2(answer);
  if (framework == Framework::doctest) return tests_listed_by_doctest(answer);
  return exists(list) ? std::optional(tests_listed_by_googletest(answer)) : std::nullopt;
}

// A program with none of these words in it would not understand the question, and would just run. So the
// words decide only whether to ask.
std::vector<Framework> frameworks_worth_asking(const std::string& program) {
  const std::string bytes = read_text(program).value_or("");
  const auto has = [&](std::string_view word) {
    return memmem(bytes.data(), bytes.size(), word.data(), word.size()) != nullptr;
  };
  std::vector<Framework> frameworks;
  if (has("list-test-cases")) frameworks.push_back(Framework::doctest);
  if (has("--list-tests") || has("libCatch2")) frameworks.push_back(Framework::catch2);
  if (has("gtest_list_tests") || has("N7testing8internal") || has("libgtest"))
    frameworks.push_back(Framework::googletest);
  return frameworks;
}

}  // namespace

TestNames tests_listed_by_googletest(const std::string& output) {
  TestNames tests;
  std::string suite;
  for (const auto& line : lines_of(output)) {
    const std::string name = trimmed(text_before(line, "  # "));
    if (!line.starts_with(' ')) suite = name;
    if (line.starts_with("  ") && suite.ends_with('.')) tests.push_back(suite + name);
  }
  return tests;
}

// A name is indented by two, the rest of a long one by four, and its tags by six.
std::optional<TestNames> tests_listed_by_catch2(const std::string& output) {
  if (!contains_any(output, {"All available test cases:\n", "Matching test cases:\n"})) return std::nullopt;
  TestNames tests;
  for (const auto& line : lines_of(text_after(output, " test cases:\n"))) {
    const auto indent = line.find_first_not_of(' ');
    if (indent == 2) tests.push_back(trimmed(line));
    if (indent == 4 && !tests.empty()) tests.back() += " " + trimmed(line);
  }
  return tests;
}

// The names stand between two rules.
std::optional<TestNames> tests_listed_by_doctest(const std::string& output) {
  if (!contains(output, "[doctest] listing all test case names")) return std::nullopt;
  const std::string rule = std::string(79, '=') + "\n";
  TestNames tests;
  for (const auto& line : lines_of(text_before(text_after(output, rule), rule)))
    tests.push_back(trimmed(line));
  return tests;
}

std::vector<BuiltProgram> programs_of(const CMakeBuild& build, const RunOptions& options) {
  std::vector<BuiltProgram> programs;
  for (const Target& target : build.targets()) {
    if (target.program && fs::exists(*target.program)) programs.push_back({target});
  }
  in_parallel(programs.size(), [&](std::size_t at) {
    for (const Framework framework : frameworks_worth_asking(programs[at].path())) {
      if (auto tests = ask(programs[at].path(), framework, {}, build, options)) {
        programs[at].framework = framework;
        programs[at].tests = std::move(*tests);
        return;
      }
    }
  });
  return programs;
}

TestNames tests_chosen_by(const Arguments& arguments, const BuiltProgram& program, const CMakeBuild& build,
                          const RunOptions& options) {
  return arguments.empty()
             ? program.tests
             : ask(program.path(), program.framework, arguments, build, options).value_or(TestNames{});
}

Arguments filter_arguments_for(Framework framework, const std::string& only, const TestNames& chosen) {
  if (only.empty() || framework == Framework::none || framework == Framework::googletest) return {};
  const bool is_doctest = framework == Framework::doctest;
  Strings patterns;
  for (const auto& name : chosen) {
    // doctest puts blanks before a scenario's name, which its listing hides.
    std::string& pattern = patterns.emplace_back(is_doctest && name.starts_with("Scenario: ") ? "*" : "");
    for (const char sign : name)
      pattern += (contains(is_doctest ? ",\\" : ",\\[]*\"~", {&sign, 1}) ? "\\" : "") + std::string(1, sign);
  }
  return {(is_doctest ? "--test-case=" : "") + (chosen.empty() ? "*" + only + "*" : joined(patterns, ","))};
}

}  // namespace kata
