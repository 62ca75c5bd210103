#include "adapters/cmake/test_case_output.hpp"

#include <algorithm>

namespace kata {

void add_counts_in(const std::string& line, TestCaseSummary& summary) {
  for (const auto& part : split(line, '|')) {
    const int count = whole_number(text_before(trimmed(part), " ")).value_or(0);
    const std::string what = text_after(trimmed(part), " ");
    if (what == "passed" || what == "failed as expected") summary.passed += count;
    if (what == "failed") summary.failed += count;
    if (what == "skipped") summary.skipped += count;
  }
  summary.reached_the_end = true;
}

Evidence evidence_in(const TestCaseSummary& summary, TestNames names, const std::string& name_of_the_rest) {
  using State = TestRecord::State;
  Evidence evidence{.disabled = summary.skipped, .reached_the_end = summary.reached_the_end};

  // A test that is marked as one that may fail is printed too, but not counted as failed.
  std::vector<Failure> failures = summary.failures;
  if (summary.reached_the_end) failures.resize(summary.failed, {name_of_the_rest, "", 0, "It failed."});
  for (Failure failure : failures) {
    std::erase(names, failure.test);
    failure.message = trimmed(failure.message);
    evidence.tests.push_back({{failure.test}, State::failed, failure});
  }

  names.resize(summary.passed, name_of_the_rest);
  for (const auto& name : names) evidence.tests.push_back({{name}, State::passed});
  return evidence;
}

}  // namespace kata
