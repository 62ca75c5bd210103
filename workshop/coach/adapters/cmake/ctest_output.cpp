#include "adapters/cmake/ctest_output.hpp"

#include <optional>

namespace kata {
namespace {

// "    Start  2: Shop.Sells"
std::optional<int> test_started_by(const std::string& line) {
  if (!trimmed(line).starts_with("Start ")) return std::nullopt;
  return whole_number(trimmed(text_before(text_after(line, "Start "), ":")));
}

// "2/3 Test #2: Shop.Sells .....***Failed    0.01 sec"
bool is_a_result(const std::string& line) { return contains(text_before(on_one_line(line), ":"), " Test #"); }

void read_result(const std::string& line, CTestResult& test) {
  using State = CTestResult::State;
  const auto stars = line.rfind("***");
  const std::string words = stars == std::string::npos ? "" : line.substr(stars + 3);
  test.words =
      on_one_line(words.ends_with(" sec") ? words.substr(0, words.rfind(' ', words.size() - 5)) : words);

  test.state = words.empty() || contains(words, "   Passed") ? State::passed : State::failed;
  if (words.starts_with("Exception")) test.state = State::crashed;
  if (words.starts_with("Timeout")) test.state = State::timed_out;
  if (words.starts_with("Skipped") || words.starts_with("Not Run (Disabled)")) test.state = State::skipped;
}

}  // namespace

std::vector<CTestResult> results_in_ctest_output(const std::string& output) {
  std::vector<CTestResult> tests;
  for (const auto& line : lines_of(output)) {
    if (const auto number = test_started_by(line)) {
      // A preset may have a test repeated, and then its last result counts.
      if (!tests.empty() && tests.back().number == *number) tests.pop_back();
      tests.push_back({.number = *number, .name = text_after(line, ": ")});
    }
    if (tests.empty() || tests.back().state != CTestResult::State::unfinished) continue;

    CTestResult& test = tests.back();
    const std::string prefix = std::to_string(test.number) + ": ";
    if (line.starts_with(prefix + "Test timeout computed to be")) {
      test.output.clear();  // Up to here, CTest has been saying how it starts the test.
    } else if (line.starts_with(prefix)) {
      test.output += line.substr(prefix.size()) + "\n";
    } else if (is_a_result(line)) {
      read_result(line, test);
    }
  }
  return tests;
}

}  // namespace kata
