#include "adapters/tools/output.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

JUnitReport report_in(const std::string& xml) { return junit_report_in(xml, {{"test_shop.py", {}}}); }

TEST(JUnit, GivesNamesAndPlaces) {
  const JUnitReport report = report_in(R"(<testsuites><testsuite><testcase classname="shop" name="sells"/>
      <testcase classname="shop" name="buys"><failure message="1 != 2">File "/x/test_shop.py", line 5</failure></testcase>
      <testcase name="later"><skipped/></testcase></testsuite></testsuites>)");

  EXPECT_THAT(account_of(judge(report.evidence)),
              StartsWith("1 failed, 1 passed, 1 skipped: test_shop.py:5 shop.buys: 1 != 2"));
}

TEST(JUnit, ThatIsCutShortIsBroken) {
  EXPECT_EQ(report_in(R"(<testsuite><testcase name="a"/>)").kind, JUnitReport::Kind::broken);
}

TEST(JUnit, IsToldFromOtherXml) { EXPECT_EQ(report_in("<summary/>").kind, JUnitReport::Kind::other_xml); }

class JUnitDialect : public testing::TestWithParam<std::pair<std::string, std::string>> {};

TEST_P(JUnitDialect, GivesTheVerdict) {
  EXPECT_EQ(name_of(judge(report_in(GetParam().second).evidence).verdict()), GetParam().first);
}

INSTANTIATE_TEST_SUITE_P(
    JUnit, JUnitDialect,
    testing::Values(
        std::pair("red", R"(<testsuite><testcase name="a"><error/></testcase></testsuite>)"),
        std::pair("red", R"(<testsuite><testcase name="a" status="FAILED"/></testsuite>)"),
        std::pair("red", R"(<testsuite errors="1"><testcase name="a"/></testsuite>)"),
        std::pair("red", R"(<testsuite><error message="set-up"/><testcase name="a"/></testsuite>)"),
        std::pair("red",
                  R"(<j:testsuite xmlns:j="x"><j:testcase name="a"><j:failure/></j:testcase></j:testsuite>)"),
        std::pair("amber", R"(<testsuite><testcase name="a" status="run" result="skipped"/></testsuite>)"),
        std::pair("green", R"(<testsuite><testcase name="a"><flakyFailure/></testcase></testsuite>)"),
        std::pair("green", R"(<testsuites><testcase name="a"/></testsuites>)")));

TEST(AJUnitReport, CountsATodoAndATestThatNeverBeganAsSkipped) {
  for (const std::string test :
       {R"(<testcase name="a"><skipped type="todo"/><failure/></testcase>)",
        R"(<testcase name="a" result="completed" timestamp="1970-01-01T00:00:00"/>)"})
    EXPECT_EQ(judge(junit_report_in("<testsuite>" + test + "</testsuite>", {}).evidence).skipped, 1) << test;
}

TEST(AJUnitReport, HasCppUTestsLineBreaks) {
  const std::string xml =
      R"(<testsuite><testcase name="a"><failure message="one{newline}two"/></testcase></testsuite>)";

  EXPECT_EQ(judge(junit_report_in(xml, {}).evidence).failures.at(0).message, "one\ntwo");
}

}  // namespace
}  // namespace kata
