#include "adapters/project/framework_reports.hpp"

#include "unit/vocabulary.hpp"

namespace kata {
namespace {

const Snapshot shop = {{"test/a.cc", {"\nTEST(Shop, Throws) {}\n"}}, {"test_shop.py", {}}};

Run of_googletest(const std::string& output) { return judge(evidence_in_googletest_output(output, shop)); }
Run of_test_cases(const std::string& xml) { return judge(evidence_in_test_cases(xml, shop)); }
const std::string the_end = "[==========] 1 test from 1 test suite ran. (0 ms total)\n";

TEST(GoogleTestOutput, GivesAFailureItsPlace) {
  EXPECT_EQ(
      account_of(of_googletest(
          "[ RUN      ] Shop.Sells\ntest/a.cc:7: Failure\nExpected 2\n[  FAILED  ] Shop.Sells (0 ms)\n" +
          the_end)),
      "1 failed, 0 passed: test/a.cc:7 Shop.Sells: Expected 2");
}

TEST(GoogleTestOutput, PlacesAnExceptionAtItsTest) {
  const kata::Run run = of_googletest(
      "[ RUN      ] Shop.Throws\nunknown file: Failure\nthrown\n[  FAILED  ] Shop.Throws (0 ms)\n" + the_end);

  EXPECT_EQ(place_of(run.failures.at(0)), "test/a.cc:2");
}

TEST(GoogleTestOutput, IsReadAfterAnUnfinishedLine) {
  EXPECT_TRUE(of_googletest("[ RUN      ] Shop.Sells\nno line end[       OK ] Shop.Sells (0 ms)\n" + the_end)
                  .is_green());
}

TEST(GoogleTestOutput, ThatBreaksOffIsRed) {
  EXPECT_EQ(of_googletest("[ RUN      ] Shop.Sells\n[       OK ] Shop.Sells (0 ms)\n").cause, Cause::crashed);
}

TEST(TestCases, OfCatch2GiveAFailureItsPlace) {
  EXPECT_EQ(account_of(of_test_cases(R"(<Catch2TestRun><TestCase name="sells"><Section>
      <Expression success="false" type="CHECK" filename="test/a.cc" line="9"><Original>a == 2</Original><Expanded>1 == 2</Expanded></Expression>
      </Section><OverallResult success="false"/></TestCase></Catch2TestRun>)")),
            "1 failed, 0 passed: test/a.cc:9 sells: CHECK(a == 2) Which is: 1 == 2");
}

TEST(TestCases, ThatCatch2SkippedAreNoGreen) {
  EXPECT_EQ(
      of_test_cases(
          R"(<Catch2TestRun><TestCase name="a"><OverallResult success="true" skips="1"/></TestCase></Catch2TestRun>)")
          .cause,
      Cause::no_tests);
}

TEST(TestCases, ThatBreakOffNameTheLast) {
  EXPECT_THAT(
      of_test_cases(
          R"(<doctest><TestCase name="a"><OverallResultsAsserts test_case_success="true"/></TestCase><TestCase name="b">)")
          .failing,
      ElementsAre("b"));
}

TEST(JUnit, GivesNamesAndPlaces) {
  const auto evidence = evidence_in_junit(R"(<testsuites><testsuite><testcase classname="shop" name="sells"/>
      <testcase classname="shop" name="buys"><failure message="1 != 2">File "/x/test_shop.py", line 5</failure></testcase>
      <testcase name="later"><skipped/></testcase></testsuite></testsuites>)",
                                          shop);

  EXPECT_THAT(account_of(judge(evidence.value())),
              StartsWith("1 failed, 1 passed, 1 skipped: test_shop.py:5 shop.buys: 1 != 2"));
}

TEST(JUnit, ThatIsCutShortIsNoReport) {
  EXPECT_FALSE(evidence_in_junit(R"(<testsuite><testcase name="a"/>)", shop));
}

}  // namespace
}  // namespace kata
