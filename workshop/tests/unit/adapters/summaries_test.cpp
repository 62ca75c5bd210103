#include "adapters/tools/output.hpp"

#include "unit/vocabulary.hpp"

namespace kata {
namespace {

// Passed, failed and skipped.
std::vector<int> counts_in(const std::string& output) {
  const Summary summary = summary_in(output).value();
  return {summary.passed, summary.failed, summary.skipped};
}

TEST(ASummary, GivesTheCountsOfEachFramework) {
  const std::map<std::string, std::vector<int>> examples = {
      {"[  PASSED  ] 3 tests.\n[  FAILED  ] 1 test, listed below:\n[  FAILED  ] A.B", {3, 1, 0}},
      {"All tests passed (7 assertions in 2 test cases)", {2, 0, 0}},
      {"test cases:  3 |  2 passed | 1 failed", {2, 1, 0}},
      {"test cases: 3 | 2 passed | 1 failed as expected", {3, 0, 0}},
      {"[doctest] test cases: 4 | 3 passed | 1 failed | 2 skipped", {3, 1, 2}},
      {"OK (9 tests, 8 ran, 20 checks, 1 ignored, 0 filtered out, 1 ms)", {8, 0, 1}},
      {"Errors (1 failures, 15 tests, 15 ran, 20 checks, 0 ignored, 0 filtered out, 1 ms)", {14, 1, 0}},
      {"5 Tests 2 Failures 1 Ignored\nFAIL", {2, 2, 1}},
      {"5 Tests 0 Failures 0 Ignored\n75% tests passed, 1 tests failed out of 4", {3, 1, 0}},
  };
  for (const auto& [output, counts] : examples) EXPECT_EQ(counts_in(output), counts) << output;
}

TEST(ASummary, IsAllZeroWhenTheCommandPlainlyDidNothing) {
  for (const char* output : {"make: 'test' is up to date.", "No tests were found!!!", "No tests ran",
                             "0 Tests 0 Failures 0 Ignored"})
    EXPECT_THAT(counts_in(output), ElementsAre(0, 0, 0)) << output;
}

TEST(ASummary, IsNotGuessedFromOtherOutput) {
  EXPECT_FALSE(summary_in(""));
  EXPECT_FALSE(summary_in("make[1]: Nothing to be done for 'all'.\nall 5 of my checks hold"));
}

}  // namespace
}  // namespace kata
