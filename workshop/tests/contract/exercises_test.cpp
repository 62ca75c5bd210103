#include "adapters/exercises/catalogue.hpp"
#include "adapters/os/machine.hpp"
#include "adapters/os/waiting.hpp"
#include "cli/open_workspace.hpp"
#include "contract/rigs.hpp"

namespace kata {
namespace {

class TheExercises : public testing::Test {
 protected:
  const fs::path& folder_with_a_game() const {
    write_tree(folder.path() / "game", read_tree(data_folder() / "workshop/tests/releases/3/leap"));
    return folder.path();
  }

  TemporaryFolder folder = scratch_folder();
  Catalogue exercises{folder_with_a_game()};
  const Exercise game = exercises.exercise("game");
};

TEST_F(TheExercises, AreListedAndKnownByName) {
  EXPECT_EQ(exercises.contents().exercises.at(0).name, "game");
  EXPECT_THROW(exercises.exercise("curling"), Error);
}

TEST_F(TheExercises, HaveMovesThatEndInTheSolution) {
  EXPECT_EQ(exercises.moves_of(game).back().code, game.solution);
}

TEST_F(TheExercises, GiveAWorkspaceWithTheStarterAndNoPair) {
  const Snapshot workspace = workspace_for(game);

  EXPECT_EQ(within(workspace, {"src/", "tests/"}), game.starter);
  EXPECT_EQ(workspace.at(Manifest::path).text, Manifest{"game"}.text());
}

TEST_F(TheExercises, GiveBackTheMovesThatWereRecorded) {
  Moves moves = exercises.moves_of(game);
  moves.push_back({moves.back().step, Move::Kind::refactor, "Tidy up.", "",
                   overlaid(game.solution, {{"src/new one.hpp", {"// é"}}})});

  write_moves(game, moves, exercises.folder_of(game));

  const Move last = exercises.moves_of(exercises.exercise("game")).back();
  EXPECT_EQ(commit_message_of(last), commit_message_of(moves.back()));
  EXPECT_EQ(last.code, moves.back().code);
  EXPECT_EQ(exercises.exercise("game").solution, last.code);
}

class TheNotes : public Contract {
 protected:
  TemporaryFolder folder = scratch_folder();
  FakeNotes fake;
  FileNotes real{folder.path()};
  Notes& notes = either<Notes>(fake, real);
};

TEST_P(TheNotes, HoldWhatWasLastWrittenUnderEachName) {
  notes.write("turn", "one");
  notes.write("hint", "two");
  notes.write("turn", "");

  EXPECT_EQ(notes.read("turn") + notes.read("hint") + notes.read("other"), "two");
}

INSTANTIATE_CONTRACT(TheNotes);

}  // namespace
}  // namespace kata
