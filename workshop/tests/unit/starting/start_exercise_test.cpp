#include "starting/start_exercise.hpp"
#include "fakes/fake_computer.hpp"
#include "rounds/announce.hpp"
#include "unit/vocabulary.hpp"
#include "workspace/joined_round.hpp"

namespace kata {
namespace {

class StartingAnExercise : public testing::Test {
 protected:
  Started starts(const StartOptions& options) { return start_exercise({options, computer}); }
  Started joins() { return starts({.pair = "ab-cd", .remote = host.address}); }
  void is_announced(const Announcement& announcement) {
    announce(announcement, *computer.notice_board_of(host.address), computer.clock());
  }

  FakeHost host;
  FakeComputer computer{host};
};

TEST_F(StartingAnExercise, MakesAFolderOfItsName) { EXPECT_EQ(starts({"game"}).root, "/home/game"); }

TEST_F(StartingAnExercise, InACheckoutMakesItInTheDojo) {
  computer.checkouts_dojo = "/kata/dojo";

  EXPECT_EQ(starts({"game"}).root, "/kata/dojo/game");
}

TEST_F(StartingAnExercise, AgainFromInsideItReopensIt) {
  computer.here = starts({"game"}).root + "/src";

  EXPECT_EQ(starts({"game"}).how, Started::How::reopened);
}

TEST_F(StartingAnExercise, GivesASecondPairAFolderOfItsOwn) {
  starts({.exercise = "game", .pair = "ab-cd"});

  EXPECT_EQ(starts({.exercise = "game", .pair = "ef-gh"}).root, "/home/game-ef-gh");
}

TEST_F(StartingAnExercise, LeavesAFolderWithOtherFilesAlone) {
  computer.folder("/home/game").writes("diary.txt", "mine");

  EXPECT_THAT([&] { starts({"game"}); }, ThrowsMessage<Error>(HasSubstr("already has files")));
}

TEST_F(StartingAnExercise, RefusesAPairsNameThatNoBranchCanHave) {
  EXPECT_THAT([&] { starts({.exercise = "game", .pair = "ann & bob"}); },
              ThrowsMessage<Error>(HasSubstr("--pair ab-cd")));
}

TEST_F(StartingAnExercise, InARoomNeedsThePairsName) {
  EXPECT_THAT([&] { starts({.exercise = "game", .remote = host.address}); },
              ThrowsMessage<Error>(HasSubstr("--pair")));
}

TEST_F(StartingAnExercise, WithoutANameJoinsTheRound) {
  is_announced({"Fay", "game"});

  EXPECT_EQ(joins().round.value().round.exercise, "game");
}

TEST_F(StartingAnExercise, WithoutANameOrARoundAsksWhich) {
  EXPECT_THAT([&] { joins(); }, ThrowsMessage<Error>(HasSubstr("No round is running")));
}

TEST_F(StartingAnExercise, FallsBackWhenTheRoomDoesNotAnswer) {
  host.is_reachable = false;

  EXPECT_EQ(starts({.pair = "ab-cd", .remote = host.address, .fallback = "game"}).root, "/home/game");
}

TEST_F(StartingAnExercise, ForASecondRoundKeepsTheFirstRoundsWork) {
  is_announced({"Fay", "game"});
  computer.folder(joins().root).writes("src/frame.hpp", "// round 1");
  is_announced({"Fay", "game"});

  EXPECT_GT(joins().kept, 0);
  EXPECT_EQ(computer.folder("/home/game").reads("src/frame.hpp"), "(missing)");
}

TEST_F(StartingAnExercise, RefusesARoundWhoseFolderIsAnotherKatas) {
  is_announced({"Fay",
                "shop",
                Round::Carries::folder,
                {{Manifest::path, {Manifest{"other", "", ProjectKind::cmake}.text()}}}});

  EXPECT_THROW(joins(), Refusal);
}

TEST_F(StartingAnExercise, WithoutANameSaysWhatToDoWhenTheRoomDoesNotAnswer) {
  host.is_reachable = false;

  EXPECT_THAT([&] { joins(); }, ThrowsMessage<RoomTrouble>(HasSubstr("name its exercise")));
}

TEST_F(StartingAnExercise, ByTheNameOfTheRoundsExerciseJoinsThatRound) {
  is_announced({"Fay", "game"});

  const Started started = starts({.exercise = "game", .pair = "ab-cd", .remote = host.address});

  EXPECT_EQ(joined_round(computer.folder(started.root).workspace.notes), 1);
}

}  // namespace
}  // namespace kata
