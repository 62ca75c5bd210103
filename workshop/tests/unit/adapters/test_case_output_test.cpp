#include "adapters/cmake/cmake_project.hpp"
#include "adapters/tools/output.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

const Snapshot shop_tests = {{"test/a.cc", {}}};
const std::string dashes = std::string(79, '-') + "\n";
const std::string equals = std::string(79, '=') + "\n";
const std::string catch2_failure = dashes + "sells\n  a section\n" + dashes +
                                   "test/a.cc:7\n....\n\ntest/a.cc:9: FAILED:\n  CHECK( a == 2 )\n\n" +
                                   equals;

Run of_catch2(const std::string& output) {
  return judge(evidence_in(summary_in_catch2_output(output, shop_tests), {"sells", "buys"}, "all"));
}

TEST(Catch2Output, GivesAFailureItsPlace) {
  EXPECT_EQ(account_of(of_catch2(catch2_failure + "test cases: 2 | 1 passed | 1 failed\n")),
            "1 failed, 1 passed: test/a.cc:9 sells: CHECK( a == 2 )");
}

TEST(Catch2Output, NamesPassedTestsFromTheList) {
  EXPECT_THAT(of_catch2("All tests passed (3 assertions in 2 test cases)\n").tests,
              ElementsAre("sells", "buys"));
}

TEST(Catch2Output, LetsATestFailThatIsMeantTo) {
  EXPECT_TRUE(of_catch2(catch2_failure + "test cases: 2 | 1 passed | 1 failed as expected\n").is_green());
}

TEST(Catch2Output, OfSkippedTestsIsNoGreen) {
  EXPECT_EQ(of_catch2("test cases: 2 | 2 skipped\n").cause, Cause::no_tests);
}

TEST(Catch2Output, WithoutASummaryIsRed) { EXPECT_EQ(of_catch2("").cause, Cause::crashed); }

TEST(DoctestOutput, GivesAFailureItsPlace) {
  const std::string output = equals +
                             "test/a.cc:3:\nTEST CASE:  sells\n\ntest/a.cc:4: ERROR: CHECK( a == 2 ) is NOT "
                             "correct!\n  values: CHECK( 1 == 2 )\n\n" +
                             equals + "[doctest] test cases: 1 | 0 passed | 1 failed | 0 skipped\n";

  EXPECT_EQ(account_of(judge(evidence_in(summary_in_doctest_output(output, shop_tests), {}, "all"))),
            "1 failed, 0 passed: test/a.cc:4 sells: CHECK( a == 2 ) is NOT correct! values: CHECK( 1 == 2 )");
}

TEST(TestLists, OfGoogleTestJoinSuiteAndName) {
  EXPECT_THAT(tests_listed_by_googletest(
                  "Running main() from a.cc\nShop.\n  Sells\nRows/Price.\n  Is/0  # GetParam() = 3\n"),
              ElementsAre("Shop.Sells", "Rows/Price.Is/0"));
}

TEST(TestLists, OfCatch2JoinALongNameAndDropTags) {
  EXPECT_THAT(tests_listed_by_catch2(
                  "All available test cases:\n  sells a\n    lot\n      [slow]\n  buys\n2 test cases\n")
                  .value(),
              ElementsAre("sells a lot", "buys"));
}

TEST(TestLists, AreNotFoundInOtherOutput) {
  EXPECT_FALSE(tests_listed_by_catch2("  hello\n"));
  EXPECT_FALSE(tests_listed_by_doctest("hello\n"));
}

TEST(ATestThatRunsAlone, IsNamedAsItsFrameworkWants) {
  EXPECT_THAT(filter_arguments_for(Framework::catch2, "a", {"a, [b]"}), ElementsAre(R"(a\, \[b\])"));
  EXPECT_THAT(filter_arguments_for(Framework::doctest, "a", {"Scenario: a"}),
              ElementsAre("--test-case=*Scenario: a"));
}

}  // namespace
}  // namespace kata
