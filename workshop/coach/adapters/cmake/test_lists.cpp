#include "adapters/cmake/test_lists.hpp"

namespace kata {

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

}  // namespace kata
