#include "adapters/os/machine.hpp"
#include "driver/laptop.hpp"

namespace kata {
namespace {

class Guidance : public Alone {};

TEST_F(Guidance, NamesTheDeclarationThatIsGone) {
  for (const char* file : {"src/bowling_game.hpp", "src/bowling_game.cpp"}) ann.edits(file, "roll(", "bowl(");

  EXPECT_THAT(ann.does({"step"}), HasSubstr("void roll(int pins);"));
}

TEST_F(Guidance, ChecksNothingWhileTheCodeDoesNotCompile) {
  ann.writes("src/bowling_game.cpp", "half a thought");

  EXPECT_THAT(ann.kata({"step"}), Exits(1, "does not compile"));
}

TEST_F(Guidance, CatchUpRefusesAStepThatDoesNotExist) {
  EXPECT_THAT(ann.kata({"catch-up", "99"}), Exits(2, "give a number from 1 to"));
}

class OwnKata : public testing::Test {
 protected:
  OwnKata() {
    write_tree(ann.workspace() / "leap", read_tree(data_folder() / "workshop/tests/releases/3/leap"));
    ann.sets("KATA_PATH", ann.workspace());
  }

  Laptop ann{"Ann"};
};

TEST_F(OwnKata, WithAMistakeIsPlacedAndHidesNoOther) {
  ann.edits("leap/exercise.toml", "minutes = 10", "minutes = \"ten\"");

  EXPECT_THAT(ann.kata({"list"}), AllOf(Exits(1, "leap/exercise.toml:5"), Exits(1, "tennis/match")));
}

TEST_F(OwnKata, WithAPatchThatDoesNotApplyIsToldWhich) {
  ann.edits("leap/starter/src/leap_year.cpp", "false", "0");

  EXPECT_THAT(ann.kata({"verify", "leap"}), Exits(1, "02-green.patch"));
}

TEST_F(OwnKata, MayHaveBeenSavedWithWindowsLineEnds) {
  for (const auto& [path, file] : read_tree(ann.workspace()))
    ann.writes(path, replaced(file.text, "\n", "\r\n"));

  EXPECT_THAT(ann.kata({"verify", "leap", "--strict"}), Succeeds());
}

}  // namespace
}  // namespace kata
