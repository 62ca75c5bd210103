#include "loop/session.hpp"

#include "fakes/fake_laptop.hpp"
#include "pairing/pairing.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class Recording : public OnOneLaptop {
 protected:
  int runs() const { return status_of(ann.journal.own).runs; }
};

TEST_F(Recording, KeepsARunWithItsDriverAndItsFiles) {
  ann.adds_test_of("spares");
  ann.tests();

  const Entry& run = *last_run(ann.journal.own);
  EXPECT_EQ(run.driver, "Ann");
  EXPECT_EQ(ann.journal.files_at(run.commit), ann.disk.files());
}

TEST_F(Recording, PassesOverARepeat) {
  ann.tests();
  ann.tests();

  EXPECT_EQ(runs(), 1);
}

TEST_F(Recording, KeepsTheFilesOfARunOfSomeTestsButNoVerdict) {
  ann.adds_test_of("spares");

  EXPECT_TRUE(ann.tests("gutter").run.is_green());
  EXPECT_EQ(runs(), 0);
  EXPECT_EQ(numbered(ann.journal.own, 1)->event, Event::kept);
}

TEST_F(Recording, CompletesNoStepOnARunOfSomeTests) {
  ann.keeps_rule("spares");

  ann.tests("gutter");

  EXPECT_EQ(status_of(ann.journal.own).progress.done, 0);
}

TEST_F(Recording, DropsARunOfCodeThatWasReplacedMeanwhile) {
  ann.tests();
  ann.keeps_rule("spares");
  const Attempt overtaken = ann.tester.attempt({}).value();
  undo(ann.workspace, std::nullopt);

  EXPECT_FALSE(ann.session->record(overtaken));
}

TEST_F(Recording, MeasuresProgressOnThePairsOwnCode) {
  ann.keeps_rule("spares");

  ann.tests();

  EXPECT_EQ(status_of(ann.journal.own).progress, (Progress{1, 2, "Score strikes."}));
}

TEST_F(Recording, KeepsTheLastProgressWhileTheCodeDoesNotCompile) {
  ann.keeps_rule("spares");
  ann.tests();
  ann.writes("src/game.cpp", half_a_thought);

  ann.tests();

  EXPECT_EQ(ann.session->progress().done, 1);
}

TEST_F(Recording, KeepsTheLastProgressAfterARename) {
  ann.keeps_rule("spares");
  ann.tests();

  ann.writes("src/game.cpp", replaced(ann.reads("src/game.cpp"), "spares", "pairs"));
  ann.tests();

  EXPECT_EQ(ann.session->progress().done, 1);
}

TEST_F(Recording, PointsToTheReasonWhenANewGreenLeavesTheStepUndone) {
  ann.tests();
  ann.adds_test_of("spairs");
  ann.tests();

  ann.keeps_rule("spairs");
  ann.tests();

  EXPECT_EQ(ann.session->advice().kind, Advice::Kind::step_not_done);
}

TEST_F(Recording, SaysNothingWhenANewGreenCompletesTheStep) {
  ann.tests();
  ann.adds_test_of("spares");
  ann.tests();

  ann.keeps_rule("spares");
  ann.tests();

  EXPECT_EQ(ann.session->advice().kind, Advice::Kind::none);
}

TEST_F(Recording, DoesNotMeasureAgainForAChangeOfTestsAlone) {
  ann.tests();
  ann.runner.builds = 0;
  ann.adds_test_of("spares");

  ann.tests();

  EXPECT_EQ(ann.runner.builds, 1);
}

class TestCommitRevert : public OnOneLaptop {
 protected:
  Settled settles() {
    const Attempt attempt = ann.tests();
    return ann.session->settle(attempt, {});
  }
};

TEST_F(TestCommitRevert, CommitsOnGreen) {
  ann.keeps_rule("spares");

  EXPECT_EQ(settles().how, Settled::How::committed);
  EXPECT_EQ(ann.branch.committed(), ann.disk.files());
}

TEST_F(TestCommitRevert, RevertsSrcOnRedButKeepsTheTestsAndTheAttempt) {
  ann.writes("src/attempt.hpp", "// an attempt");
  ann.adds_test_of("spares");

  settles();

  EXPECT_EQ(changed_paths(ann.branch.committed(), ann.disk.files()), Paths{"tests/game_test.cpp"});
  EXPECT_TRUE(ann.can_recover("src/attempt.hpp", "// an attempt"));
}

TEST_F(TestCommitRevert, NeverRevertsOnAmber) {
  ann.writes("src/game.cpp", half_a_thought);

  settles();

  EXPECT_EQ(ann.reads("src/game.cpp"), half_a_thought);
}

TEST_F(TestCommitRevert, LeavesANewerSaveToItsOwnRun) {
  ann.keeps_rule("gutter", false);
  const Attempt red = ann.tests();
  ann.keeps_rule("gutter");

  EXPECT_EQ(ann.session->settle(red, {}).how, Settled::How::left_alone);
}

TEST_F(TestCommitRevert, DoesNotCommitARefactoringThatChangedBehaviour) {
  ann.exercises.game = as_refactoring(ann.exercises.game);
  ann.writes("src/game.cpp", rule("gutter", false) + rule("own"));
  ann.writes("tests/game_test.cpp", test_of("own"));

  EXPECT_EQ(settles().how, Settled::How::behaviour_changed);
  EXPECT_TRUE(ann.branch.state().has_changes);
}

TEST_F(TestCommitRevert, CommitsAFileThatKeepsChangingAsItWasTested) {
  ann.runner.while_testing = [&] { ann.disk.on_disk["run.log"].text += "+"; };
  for (int run = 1; run < ChangingFiles::tries; ++run) ann.tester.attempt({});

  settles();

  EXPECT_EQ(ann.branch.committed().at("run.log").text, "+++");
}

}  // namespace
}  // namespace kata
