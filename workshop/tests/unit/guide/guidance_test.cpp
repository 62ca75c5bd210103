#include "fakes/fake_laptop.hpp"
#include "guide/guide.hpp"
#include "pairing/pairing.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class Hints : public OnOneLaptop {
 protected:
  std::string after_steps(int done) { return next_hint(game, game.progress_after(done), ann.notes).text; }

  Exercise game = ann.exercises.game;
};

TEST_F(Hints, GrowPlainerAndThenBeginAgain) {
  EXPECT_EQ(after_steps(0), "A nudge.");
  EXPECT_EQ(after_steps(0), "A sketch.");
  EXPECT_EQ(after_steps(0), "A nudge.");
}

TEST_F(Hints, BeginAfreshAtTheNextStep) {
  after_steps(0);

  EXPECT_EQ(after_steps(1), "A nudge.");
}

TEST_F(Hints, OnTheWholeExerciseComeBeforeTheFirstSteps) {
  game.hints = {"Read it aloud."};

  EXPECT_EQ(after_steps(0), "Read it aloud.");
}

TEST_F(Hints, EndWithTheSteps) { EXPECT_EQ(after_steps(2), ""); }

class CatchingUp : public OnOneLaptop {
 protected:
  CaughtUp to_step(int step) {
    return catch_up(ann.workspace, ann.exercises.game, ann.exercises.moves, step);
  }
};

TEST_F(CatchingUp, GivesTheCodeAtTheEndOfTheStepAndLeavesOtherFiles) {
  ann.writes("notes.txt", "ours");
  ann.writes("src/own.cpp", "// ours");

  to_step(1);

  EXPECT_EQ(without(ann.disk.files(), {"notes.txt", Manifest::path}), ann.exercises.moves.at(1).code);
  EXPECT_EQ(ann.reads("notes.txt"), "ours");
}

TEST_F(CatchingUp, KeepsThePairsWorkUnderANumberForUndo) {
  ann.writes("src/own.cpp", "// ours");

  undo(ann.workspace, to_step(2).kept);

  EXPECT_EQ(ann.reads("src/own.cpp"), "// ours");
}

TEST_F(CatchingUp, ToStepZeroGivesTheStarter) {
  to_step(2);

  to_step(0);

  EXPECT_EQ(without(ann.disk.files(), {Manifest::path}), ann.exercises.game.starter);
}

TEST_F(CatchingUp, TakesAStepsNumberOrItsName) {
  EXPECT_EQ(step_named(ann.exercises.game, "02"), 2);
  EXPECT_EQ(step_named(ann.exercises.game, "strikes"), 2);
  EXPECT_EQ(step_named(ann.exercises.game, "3"), std::nullopt);
}

}  // namespace
}  // namespace kata
