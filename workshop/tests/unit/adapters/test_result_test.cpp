#include "adapters/cmake/cmake_project.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class ACTestResult : public testing::Test {
 protected:
  using State = CTestResult::State;

  kata::Run run_after(State state, const std::string& output, const std::string& words = "") {
    command.result = {1, state, words, output};
    return run_of(command, {{"a.cc", {}}});
  }

  TestCommand command{{"all"}, {}};
  const std::string begins = "[==========] Running 1 test\n[ RUN      ] Shop.Sells\n";
  const std::string passes = begins + "[       OK ] Shop.Sells\n[==========] 1 test ran.\n";
  const std::string fails =
      begins + "a.cc:3: Failure\nno\n[  FAILED  ] Shop.Sells\n[==========] 1 test ran.\n";
};

TEST_F(ACTestResult, GetsItsNamesFromTheFramework) {
  EXPECT_THAT(run_after(State::passed, passes).tests, ElementsAre("Shop.Sells"));
}

TEST_F(ACTestResult, ThatFailedIsRedWhateverTheFrameworkSays) {
  EXPECT_THAT(account_of(run_after(State::failed, passes, "Failed Error regular expression found")),
              HasSubstr("all: CTest says: Failed Error regular"));
}

TEST_F(ACTestResult, ThatTimedOutIsATimeout) {
  EXPECT_EQ(run_after(State::timed_out, passes).cause, Cause::timeout);
}

TEST_F(ACTestResult, ThatPassedIsRedWhenTheFrameworkSawAFailure) {
  EXPECT_EQ(run_after(State::passed, fails).cause, Cause::failed);
}

TEST_F(ACTestResult, ThatPassedIsRedWhenTheFrameworkDidNotFinish) {
  EXPECT_EQ(run_after(State::passed, begins).cause, Cause::crashed);
}

TEST_F(ACTestResult, OfASilentFrameworkIsRed) {
  for (const Framework framework : {Framework::googletest, Framework::catch2, Framework::doctest}) {
    command.framework = framework;
    EXPECT_EQ(run_after(State::passed, "").cause, Cause::crashed);
  }
}

TEST_F(ACTestResult, OfAFrameworkThatReportsElsewhereIsCTests) {
  command.framework = Framework::catch2;
  command.arguments = {"--out", "report.xml"};

  EXPECT_TRUE(run_after(State::passed, "").is_green());
}

TEST_F(ACTestResult, ThatIsMeantToFailIsGreenWhenItDoes) {
  command.test.is_meant_to_fail = true;

  EXPECT_TRUE(run_after(State::passed, fails).is_green());
}

TEST_F(ACTestResult, ThatIsMeantToFailIsRedAfterAMemoryError) {
  command.test.is_meant_to_fail = true;

  EXPECT_EQ(run_after(State::passed, "==1==ERROR: AddressSanitizer: SEGV on 0\n").cause, Cause::crashed);
}

TEST_F(ACTestResult, OfAPlainProgramShowsItsOutput) {
  EXPECT_EQ(account_of(run_after(State::failed, "a.cc:3: wanted 40\n", "Failed")),
            "1 failed, 0 passed: a.cc:3 all: a.cc:3: wanted 40");
}

TEST_F(ACTestResult, ThatWasSkippedIsNoGreen) {
  EXPECT_EQ(run_after(State::skipped, passes).cause, Cause::no_tests);
}

}  // namespace
}  // namespace kata
