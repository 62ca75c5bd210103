#include "audit/audit.hpp"

#include "fakes/fake_exercises.hpp"
#include "fakes/fake_laptop.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class Auditing : public testing::Test {
 protected:
  // The pair's code keeps both rules, and one of its own.
  Snapshot code_with(const std::string& tests) const {
    return overlaid(game_with(true, true, tests), {{"src/own.cpp", {rule("own")}}});
  }

  BugReport bugs_with(const std::string& tests, int steps = 2) const {
    return hunt_bugs(code_with(tests), runner.run(code_with(tests)).tests, game, steps, tools);
  }

  Exercise game = FakeExercises().game;
  FakeRunner runner;
  FakeReader reader;
  AuditTools tools{runner, reader};
};

TEST_F(Auditing, NeedsAGreenStart) {
  EXPECT_THAT(refusal_of([&] { require_green(game_with(false, false, test_of("spares")), runner); }),
              HasSubstr("needs a green start"));
}

TEST_F(Auditing, NamesTheBugsThatWeakTestsMiss) {
  const BugReport report = bugs_with(test_of("spares"));

  EXPECT_EQ(report.caught.size(), 1U);
  EXPECT_EQ(report.missed.at(0).says, "a strike without its bonus");
}

TEST_F(Auditing, PlantsOnlyTheBugsOfTheStepsDone) {
  EXPECT_TRUE(bugs_with(test_of("spares"), 1).is_all_well());
}

TEST_F(Auditing, MeasuresNothingBeforeTheFirstStep) {
  EXPECT_EQ(bugs_with(test_of("gutter"), 0).result, BugReport::Result::none_so_far);
}

TEST_F(Auditing, DoesNotBlameThePairForWhatTestsLeftOutMightCatch) {
  Snapshot code = code_with(test_of("spares"));
  code["tests/own_test.cpp"] = {test_of("own")};

  const BugReport report = hunt_bugs(code, runner.run(code).tests, game, 2, tools);

  EXPECT_EQ(report.left_out, TestNames{"Rule.own"});
  EXPECT_EQ(report.undecided.size(), 1U);
  EXPECT_TRUE(report.missed.empty());
}

TEST_F(Auditing, MeasuresNothingWhenNoTestFitsTheReference) {
  EXPECT_EQ(bugs_with(test_of("own")).result, BugReport::Result::no_test_fits);
}

TEST_F(Auditing, SaysWhenATestExpectsSomethingWrong) {
  game.solution["src/more.cpp"] = {rule("own", false)};

  EXPECT_EQ(bugs_with(test_of("gutter") + test_of("own")).wrong.at(0).test, "Rule.own");
}

TEST_F(Auditing, KnowsThatAPastedSolutionHasStepsWithoutTests) {
  EXPECT_EQ(steps_without_tests(code_with(test_of("gutter")), game, 2, tools), (std::vector{1, 2}));
}

TEST_F(Auditing, CallsNoStepUntestedWhileATestFails) {
  EXPECT_THAT(steps_without_tests(game_with(true, false, test_of("strikes")), game, 1, tools), IsEmpty());
}

TEST_F(Auditing, CallsNoStepUntestedWhenTheMachineHasTrouble) {
  runner.while_building = [] { throw Error("the disk is full"); };

  EXPECT_THAT(steps_without_tests(code_with(test_of("gutter")), game, 2, tools), IsEmpty());
}

TEST_F(Auditing, ShowsTheLineOfAMutantThatNoTestNotices) {
  const MutantReport report = hunt_mutants(game_with(true, false, test_of("gutter")), game, tools);

  EXPECT_EQ(report.caught, 1);
  EXPECT_EQ(report.missed.at(0).now, "bool spares = false;");
}

TEST_F(Auditing, DoesNotCountAMutantThatIsKnownToChangeNothing) {
  game.equivalents = {{"bool spares = true;", "bool spares = false;", "Nothing reads it."}};

  EXPECT_EQ(hunt_mutants(game_with(true, false, test_of("gutter")), game, tools).tried(), 1);
}

}  // namespace
}  // namespace kata
