#include "audit/audit.hpp"

#include "fakes/fake_exercises.hpp"
#include "fakes/fake_runner.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class Verifying : public testing::Test, protected FakeExercises {
 protected:
  std::string problems(VerifyOptions options = {.is_strict = true}) const {
    return joined(problems_of(game, moves, options, {FakeRunner(), FakeReader()}), "\n");
  }

  std::string& tests_after_move(std::size_t number) {
    return moves.at(number - 1).code.at("tests/game_test.cpp").text;
  }
};

TEST_F(Verifying, TrustsASoundExercise) {
  EXPECT_EQ(problems({.is_strict = true, .tries_mutants = true}), "");
}

TEST_F(Verifying, TrustsAStarterAndChecksAloneAndSaysWhatStaysOpen) {
  moves.clear();
  game.has_moves = false;
  game.solution.clear();
  game.bugs.clear();

  EXPECT_EQ(problems({.is_strict = true, .tries_mutants = true}), "");
  EXPECT_THAT(what_cannot_be_proved_of(game), ElementsAre(HasSubstr("can be passed")));
}

TEST_F(Verifying, HoldsASolutionWithoutMovesToEveryCheck) {
  moves.clear();
  EXPECT_EQ(problems(), "");

  game.solution = game_with(true, false, test_of("spares"));

  EXPECT_THAT(problems(), HasSubstr("the check of strikes must pass on the solution"));
}

TEST_F(Verifying, NeedsAStarterWithoutMovesToBeUnsolved) {
  moves.clear();
  game.starter = game.solution;

  EXPECT_THAT(problems(), HasSubstr("the check of spares must fail on the starter"));
}

TEST_F(Verifying, NeedsAGreenStarter) {
  game.starter = moves.front().code;

  EXPECT_THAT(problems(), HasSubstr("the starter must be green"));
}

TEST_F(Verifying, NeedsACheckThatFailsBeforeItsStep) {
  game.starter = game_with(true, false, test_of("gutter"));

  EXPECT_THAT(problems(), HasSubstr("the check of spares must fail before the step"));
}

TEST_F(Verifying, NeedsACheckThatPassesAfterItsStep) {
  game.steps.front().check = game.steps.back().check;

  EXPECT_THAT(problems(), HasSubstr("the check of spares must pass after spares"));
}

TEST_F(Verifying, NeedsTheMovesToEndInTheSolution) {
  game.solution["src/extra.hpp"] = {};

  EXPECT_THAT(problems(), HasSubstr("they differ in src/extra.hpp"));
}

TEST_F(Verifying, NeedsEachBugToBeCaughtByItsOwnStepsTests) {
  game.bugs.back().step = 1;

  EXPECT_THAT(problems(), HasSubstr("'a strike without its bonus' must compile and be caught"));
}

TEST_F(Verifying, NeedsTheSolutionsTestsToCatchItsMutants) {
  game.solution["src/extra.cpp"] = moves.back().code["src/extra.cpp"] = {rule("untested")};

  EXPECT_THAT(problems({.tries_mutants = true}), HasSubstr("a mutant of solution/src/extra.cpp:1 survives"));
}

TEST_F(Verifying, StrictlyAllowsOneNewTestAMove) {
  tests_after_move(1) += test_of("strikes");

  EXPECT_THAT(problems(), HasSubstr("spares, move 1 (red) must add one test or row, and adds 2"));
}

TEST_F(Verifying, StrictlyLetsNoGreenMoveTouchATest) {
  tests_after_move(2) += "// bent to fit\n";

  EXPECT_EQ(problems(), "spares, move 2 (green) must touch no test");
}

TEST_F(Verifying, StrictlyHoldsARedToTheReasonThatItStates) {
  moves.front().fails_with = "another reason";

  EXPECT_THAT(problems(), HasSubstr("Fails-with:"));
}

TEST_F(Verifying, StrictlyAsksEachMoveWhy) {
  moves.back().why = "";

  EXPECT_EQ(problems(), "strikes, move 2 (green) needs a line that says why");
}

TEST_F(Verifying, DoesNotHoldAFormat1ExerciseToSmallCycles) {
  game.format = 1;
  tests_after_move(1) += test_of("strikes");

  EXPECT_EQ(problems(), "");
}

TEST_F(Verifying, StrictlyKeepsARouteInStepWithItsPage) {
  game = as_refactoring(game);
  moves.insert(moves.begin(), {0, Move::Kind::refactor, "Rename it.", "", game.starter});
  EXPECT_THAT(problems(), HasSubstr("ROUTE.md"));

  game.route = "1. Rename\n   it.";
  EXPECT_EQ(problems(), "");
}

TEST_F(Verifying, NeedsAStepThatIsStillToBeSolved) {
  for (Step& step : game.steps) step.confirms = true;

  EXPECT_THAT(problems(), HasSubstr("the starter must be unsolved"));
}

TEST_F(Verifying, LetsNoStepEndOnRed) {
  moves.pop_back();

  EXPECT_THAT(problems(), HasSubstr("a step must end on green, but one ends with strikes, move 1 (red)"));
}

TEST_F(Verifying, StrictlyWantsAGreenAfterEachRed) {
  moves.back().kind = Move::Kind::refactor;

  EXPECT_THAT(problems(), HasSubstr("strikes, move 2 (refactor) is out of turn"));
}

}  // namespace
}  // namespace kata
