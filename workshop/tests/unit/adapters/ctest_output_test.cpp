#include "adapters/cmake/cmake_project.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

using CTestState = CTestResult::State;

CTestResult result_ending_in(const std::string& ending) {
  return results_in_ctest_output(
             "test 12\n      Start 12: all\n\n12: Test command: /b/shop\n12: Test timeout computed to be: 5\n"
             "12: 1/1 Test #1: printed ...   Passed\n" +
             ending)
      .at(0);
}

TEST(CTestOutput, HasWhatATestPrintedWithoutCTestsOwnLines) {
  EXPECT_EQ(result_ending_in("").output, "1/1 Test #1: printed ...   Passed\n");
}

TEST(CTestOutput, KeepsCTestsReason) {
  EXPECT_EQ(result_ending_in(" 1/12 Test #12: all ....***Failed  Error regular expression found.  0.01 sec\n")
                .words,
            "Failed Error regular expression found.");
}

class CTestEnding : public testing::TestWithParam<std::pair<std::string, CTestState>> {};

TEST_P(CTestEnding, GivesTheState) {
  EXPECT_EQ(result_ending_in(" 1/12 Test #12: all ...." + GetParam().first + "   0.01 sec\n").state,
            GetParam().second);
}

INSTANTIATE_TEST_SUITE_P(CTestOutput, CTestEnding,
                         testing::Values(std::pair("   Passed", CTestState::passed),
                                         std::pair("***Failed", CTestState::failed),
                                         std::pair("***Not Run", CTestState::failed),
                                         std::pair("***Not Run (Disabled)", CTestState::skipped),
                                         std::pair("***Skipped", CTestState::skipped),
                                         std::pair("***Timeout", CTestState::timed_out),
                                         std::pair("***Exception: SegFault", CTestState::crashed),
                                         std::pair("Subprocess aborted***Exception:", CTestState::crashed)));

}  // namespace
}  // namespace kata
