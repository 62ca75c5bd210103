#include "adapters/tools/output.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class GoogleTestOutput : public testing::Test {
 protected:
  kata::Run run_of(const std::string& output, int exit_code = 0) const {
    return judge(evidence_in_googletest_output({Outcome::End::exited, exit_code, output}, code_));
  }

  const std::string begins = "[ RUN      ] Shop.Sells\n";
  const std::string passes = "[       OK ] Shop.Sells (0 ms)\n";
  const std::string fails = "[  FAILED  ] Shop.Sells (0 ms)\n";
  const std::string ends = "[==========] 1 test from 1 test suite ran. (0 ms total)\n";

 private:
  const Snapshot code_ = {{"test/a.cc", {"\nTEST(Shop,\n     Sells) {}\n"}}};
};

TEST_F(GoogleTestOutput, GivesAFailureItsPlace) {
  EXPECT_EQ(account_of(run_of(begins + "test/a.cc:7: Failure\nExpected 2\n" + fails + ends, 1)),
            "1 failed, 0 passed: test/a.cc:7 Shop.Sells: Expected 2");
}

TEST_F(GoogleTestOutput, PlacesAnExceptionAtItsTest) {
  EXPECT_EQ(place_of(run_of(begins + "unknown file: Failure\nthrown\n" + fails + ends, 1).failures.at(0)),
            "test/a.cc:2");
}

TEST_F(GoogleTestOutput, IsReadAfterAnUnfinishedLine) {
  EXPECT_EQ(run_of(begins + "no line end" + passes + ends).printed_by("Shop.Sells"), "no line end");
}

TEST_F(GoogleTestOutput, KeepsWhatIsPrintedAfterAMessageApartFromIt) {
  const kata::Run run =
      run_of(begins + "test/a.cc:7: Failure\nExpected 2\n[----------]\nlater\n" + fails + ends, 1);

  EXPECT_EQ(run.failures.at(0).message, "Expected 2");
  EXPECT_EQ(run.printed_by("Shop.Sells"), "later\n");
}

TEST_F(GoogleTestOutput, TakesNoPrintedWordForAFailure) {
  EXPECT_TRUE(run_of("Result: Failure\n" + begins + passes + ends).is_green());
}

TEST_F(GoogleTestOutput, ThatBreaksOffIsRed) { EXPECT_EQ(run_of(begins + passes).cause, Cause::crashed); }

TEST_F(GoogleTestOutput, OfTwoProgramsIsRedWhenTheFirstBrokeOff) {
  EXPECT_THAT(run_of("[ RUN      ] Shop.Leaves\n" + begins + passes + ends).failing,
              ElementsAre("Shop.Leaves"));
}

TEST_F(GoogleTestOutput, CountsDisabledTestsAsSkipped) {
  EXPECT_EQ(run_of(begins + passes + ends + "\n  YOU HAVE 2 DISABLED TESTS\n").skipped, 2);
}

}  // namespace
}  // namespace kata
