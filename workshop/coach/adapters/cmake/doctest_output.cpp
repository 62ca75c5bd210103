#include "adapters/cmake/test_case_output.hpp"
#include "model/places.hpp"

namespace kata {

TestCaseSummary summary_in_doctest_output(const std::string& output, const Snapshot& code) {
  TestCaseSummary summary;
  std::string test;
  bool is_in_a_message = false;
  for (const auto& line : lines_of(output)) {
    if (line.starts_with("[doctest] test cases:")) add_counts_in(line, summary);
    if (line.starts_with("TEST CASE:")) test = trimmed(text_after(line, ":"));
    if (line.starts_with("  Scenario: ")) test = trimmed(line);

    // A message ends with an empty line.
    is_in_a_message = is_in_a_message && !line.empty();
    if (is_in_a_message) summary.failures.back().message += "\n" + line;
    const bool is_first_of_its_test = summary.failures.empty() || summary.failures.back().test != test;
    if (is_first_of_its_test && contains_any(line, {": ERROR: ", ": FATAL ERROR: "})) {
      const Failure place = first_place_in(line, code);
      summary.failures.push_back({test, place.file, place.line, text_after(line, "ERROR: ")});
      is_in_a_message = true;
    }
  }
  return summary;
}

}  // namespace kata
