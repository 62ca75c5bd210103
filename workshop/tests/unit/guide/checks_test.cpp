#include "workspace/workspace.hpp"

#include "fakes/fake_exercises.hpp"
#include "fakes/fake_runner.hpp"
#include "fakes/history_builder.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class StepChecks : public testing::Test {
 protected:
  Assessment of(const std::string& source) const { return assess(game, {{"src/own.cpp", {source}}}, runner); }

  Exercise game = FakeExercises().game;
  FakeRunner runner;
};

TEST_F(StepChecks, CountTheStepsDoneOnThePairsOwnDesign) {
  EXPECT_TRUE(of(rule("strikes") + rule("spares")).progress.is_finished());
}

TEST_F(StepChecks, StopAtTheFirstThatFails) {
  EXPECT_EQ(of(rule("spares", false) + rule("strikes")).progress.done, 0);
}

TEST_F(StepChecks, KnowNothingOfCodeThatDoesNotCompile) {
  EXPECT_FALSE(of(half_a_thought).progress.is_known());
}

TEST_F(StepChecks, TakeAMissingDeclarationForAStepToDo) {
  EXPECT_EQ(of(rule("spares")).progress.next, "Score strikes.");
}

TEST_F(StepChecks, NoticeThatARefactoringChangedBehaviour) {
  game = as_refactoring(game);

  EXPECT_TRUE(of(rule("gutter")).progress.preserved);
  EXPECT_FALSE(of(rule("gutter", false)).progress.preserved);
}

class Because : public testing::Test {
 protected:
  std::string of(Cause cause, const Failure& failure) const {
    const std::string printed =
        "[ EXAMPLE  ] After 3 the score should be 3\n[ EXAMPLE  ] After 3, 4 the score should be 7\n";
    return Assessment{{}, {.cause = cause, .failures = {failure}, .printed = {{"Check.a", printed}}}}
        .because();
  }
};

TEST_F(Because, IsTheChecksOwnSentence) {
  EXPECT_EQ(of(Cause::failed,
               {"Check.a", "tests/check.cpp", 1, "Failed\nAfter 3, 4 the score should be 7, and is 0."}),
            "After 3, 4 the score should be 7, and is 0.");
}

TEST_F(Because, NamesTheExampleOnWhichTheCodeCrashed) {
  EXPECT_EQ(of(Cause::crashed, {"Check.a", "src/game.cpp", 9, "divided by zero.\n  in score"}),
            "After 3, 4 the score should be 7, but your code stopped at src/game.cpp:9. divided by zero.");
}

TEST_F(Because, FallsBackOnThePlainFailureOfAnOlderExercise) {
  EXPECT_EQ(of(Cause::failed, {"Check.b", "", 0, "Expected\n  7"}), "Check.b: Expected 7");
}

}  // namespace
}  // namespace kata
