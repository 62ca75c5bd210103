#include "model/verdict/verdict.hpp"

#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class Judging : public testing::Test {
 protected:
  using State = TestRecord::State;

  void a_test(const std::string& name, State state, const Failure& failure = {}) {
    evidence.tests.push_back({{name, "tests/a.cpp", 3}, state, failure});
  }

  Cause cause() const { return judge(evidence).cause; }
  Failure first_failure() const { return judge(evidence).failures.at(0); }

  Evidence evidence{.tests = {{{"A.passes"}, State::passed}}, .reached_the_end = true};
};

TEST_F(Judging, AFinishedRunInWhichAllPassedIsGreen) { EXPECT_EQ(judge(evidence).verdict(), Verdict::green); }

TEST_F(Judging, OneFailureMakesItRedWhateverTheExitCode) {
  a_test("A.fails", State::failed);

  EXPECT_EQ(summary_of(judge(evidence)), "1 failed, 1 passed");
}

TEST_F(Judging, AFailureKeepsItsOwnLine) {
  a_test("A.fails", State::failed, {"", "tests/a.cpp", 9, "No."});

  EXPECT_EQ(place_of(first_failure()), "tests/a.cpp:9");
}

TEST_F(Judging, AFailureWithoutALineIsPlacedAtItsTest) {
  a_test("A.throws", State::failed, {.message = "An exception."});

  EXPECT_EQ(place_of(first_failure()), "tests/a.cpp:3");
}

TEST_F(Judging, AnExitWithZeroInTheMiddleOfATestIsACrashOfThatTest) {
  a_test("A.exits", State::unfinished);
  evidence.reached_the_end = false;

  EXPECT_EQ(cause(), Cause::crashed);
  EXPECT_EQ(first_failure().test, "A.exits");
}

TEST_F(Judging, ABadExitCodeAfterEveryTestPassedIsACrash) {
  evidence.exit_code = 3;

  EXPECT_THAT(first_failure().message, HasSubstr("code 3 after the tests had ended"));
}

TEST_F(Judging, AFindingAfterTheLastTestIsACrash) {
  evidence.crash = Failure{"", "src/a.cpp", 7, "deleted something twice."};

  EXPECT_EQ(cause(), Cause::crashed);
}

TEST_F(Judging, ACrashIsPlacedWhereItHappenedAndNotAtItsTest) {
  a_test("A.crashes", State::unfinished);
  evidence.crash = Failure{"", "src/a.cpp", 7, "divided by zero."};

  EXPECT_EQ(account_of(judge(evidence)), "the tests crashed: src/a.cpp:7 A.crashes: divided by zero.");
}

TEST_F(Judging, AProgramThatWasStoppedIsATimeoutEvenAfterItsLastTest) {
  for (const auto end : {Evidence::End::out_of_time, Evidence::End::flooded}) {
    evidence.end = end;

    EXPECT_EQ(cause(), Cause::timeout);
  }
}

TEST_F(Judging, AFailureOutsideAnyTestIsRed) {
  evidence.failures_outside_tests = {{.message = "The lane was left dirty."}};

  EXPECT_EQ(cause(), Cause::failed);
}

TEST_F(Judging, NoTestsIsAmber) {
  evidence.tests.clear();

  EXPECT_EQ(judge(evidence).verdict(), Verdict::amber);
}

TEST_F(Judging, SkippedAndDisabledTestsAloneAreNoTests) {
  evidence.tests.clear();
  evidence.disabled = 1;
  a_test("A.skips", State::skipped);

  EXPECT_EQ(summary_of(judge(evidence)), "no tests ran, 2 skipped");
}

TEST_F(Judging, ASetUpThatSkipsEverythingIsNamed) {
  evidence.tests.clear();
  evidence.skip_outside_tests = Failure{.message = "No lane today."};

  EXPECT_EQ(account_of(judge(evidence)), "no tests ran: No lane today.");
}

TEST_F(Judging, ARunThatBrokeOffDoesNotClaimToKnowAllTheTests) {
  evidence.reached_the_end = false;

  EXPECT_THAT(judge(evidence).tests, IsEmpty());
}

TEST(Combining, IsAsBadAsTheWorstWhoseFailureComesFirst) {
  const kata::Run all = combined({{.cause = Cause::failed, .failed = 1, .failures = {{"Fails"}}},
                                  {.cause = Cause::crashed, .failed = 1, .failures = {{"Crashes"}}},
                                  {.cause = Cause::passed, .passed = 3}});

  EXPECT_EQ(all.cause, Cause::crashed);
  EXPECT_EQ(all.failures.at(0).test, "Crashes");
}

TEST(Combining, NeedsOneTestThatPassed) {
  EXPECT_EQ(combined({}).cause, Cause::no_tests);
  EXPECT_EQ(combined({{.cause = Cause::no_tests, .skipped = 1}}).cause, Cause::no_tests);
  EXPECT_TRUE(
      combined({{.cause = Cause::no_tests, .skipped = 1}, {.cause = Cause::passed, .passed = 1}}).is_green());
}

}  // namespace
}  // namespace kata
