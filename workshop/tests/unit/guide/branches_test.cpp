#include "guide/guide.hpp"

#include "fakes/fake_branch.hpp"
#include "fakes/fake_exercises.hpp"
#include "fakes/fake_runner.hpp"
#include "model/error.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class ExerciseBranches : public testing::Test {
 protected:
  using Result = WrittenBranch::Result;

  ExerciseBranches() { write(); }

  Result write() {
    return write_branches(repository, exercises.game, exercises.moves,
                          exercises.workspace_for(exercises.game))
        .back()
        .result;
  }
  Recorded record() {
    Recorded recorded = record_branch(repository, exercises.game, exercises.game.solution, FakeRunner());
    exercises.moves = recorded.moves;
    return recorded;
  }

  void author_commits(const std::string& message) {
    const std::string tip = repository.branches.at("solution/game");
    repository.set_branch(
        "solution/game",
        commits.add({message, overlaid(commits.files_at(tip), {{"src/tidy.hpp", {}}}), {tip}}));
  }

  FakeCommits commits;
  FakeWorkingCopy disk;
  FakeBranch repository{commits, disk, "Fay"};
  FakeExercises exercises;
};

TEST_F(ExerciseBranches, GrowFromTheStarterWithACommitForEachMove) {
  const auto solution = repository.commits_on("solution/game");

  EXPECT_EQ(solution.size(), 5U);
  EXPECT_EQ(solution.at(0).id, repository.branches.at("starter/game"));
  EXPECT_EQ(solution.at(1).message, "Step 1, red: Ask for spares.\n\nFails-with: spares\n");
}

TEST_F(ExerciseBranches, OfALightExerciseHaveTheSolutionAsOneCommit) {
  exercises.moves.clear();

  write();

  EXPECT_EQ(repository.commits_on("solution/game").size(), 2U);
}

TEST_F(ExerciseBranches, AreRecordedWithTheFailureThatEachRedMoveReallyHas) {
  exercises.moves.front().fails_with = "";
  write();

  record();

  EXPECT_THAT(exercises.moves.front().fails_with, HasSubstr("Rule.spares"));
}

TEST_F(ExerciseBranches, FollowTheExerciseWhenOnlyTheCoachWroteThem) {
  exercises.moves.back().why = "Another reason.";

  write();

  EXPECT_THAT(repository.commits_on("solution/game").back().message, HasSubstr("Another reason."));
}

TEST_F(ExerciseBranches, AreNotMovedWhileCheckedOut) {
  exercises.moves.back().why = "Another reason.";
  repository.checked_out = "solution/game";

  EXPECT_EQ(write(), Result::is_checked_out);
}

TEST_F(ExerciseBranches, AreNotMovedOverSomeonesCommits) {
  author_commits("Mine");

  EXPECT_EQ(write(), Result::has_someones_commits);
}

TEST_F(ExerciseBranches, AreRecordedBackWithTheAuthorsNewMove) {
  author_commits("step 2, Refactor: Tidy up.");

  record();

  EXPECT_EQ(commit_message_of(exercises.moves.back()), "Step 2, refactor: Tidy up.\n");
  EXPECT_EQ(exercises.moves.front().fails_with, "spares");
}

TEST_F(ExerciseBranches, AreNotRecordedWithACommitThatIsNoMove) {
  author_commits("WIP");

  EXPECT_THROW(record(), Refusal);
  EXPECT_EQ(exercises.moves.size(), 4U);
}

TEST_F(ExerciseBranches, AreNotRecordedWithStepsOutOfOrder) {
  author_commits("Step 1, refactor: Too late.");

  EXPECT_THROW(record(), Refusal);
}

TEST_F(ExerciseBranches, AreNotRecordedInFormat1) {
  exercises.game.format = 1;

  EXPECT_THAT([&] { record(); }, ThrowsMessage<Refusal>(HasSubstr("set format = 2")));
}

TEST_F(ExerciseBranches, AreNotRecordedWithoutAMove) {
  repository.set_branch("solution/game", repository.branches.at("starter/game"));

  EXPECT_THAT([&] { record(); }, ThrowsMessage<Refusal>(HasSubstr("there are no moves")));
}

TEST_F(ExerciseBranches, RecordingKeepsTheFilesThatItReplaces) {
  write();

  EXPECT_EQ(repository.files_at(repository.branches.at(record().kept)), exercises.game.solution);
}

}  // namespace
}  // namespace kata
