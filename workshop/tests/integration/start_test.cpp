#include "driver/laptop.hpp"

namespace kata {
namespace {

class Start : public testing::Test {
 protected:
  Laptop ann{"Ann"};
};

TEST_F(Start, NamesTheFolderAfterTheExercise) {
  ann.does({"start", "tennis/match"});

  EXPECT_TRUE(exists(ann.home() / "tennis-match/kata.toml"));
}

TEST_F(Start, GivesASecondPairAFolderOfTheirOwn) {
  ann.does({"start", "tennis", "--pair", "ab"});

  EXPECT_THAT(ann.does({"start", "tennis", "--pair", "cd"}), HasSubstr("in tennis-cd"));
}

TEST_F(Start, NeverOverwritesAFolder) {
  ann.writes("notes.txt", "mine");

  EXPECT_THAT(ann.starts("bowling"), Exits(2, "already has files"));
  EXPECT_EQ(read_tree(ann.workspace()).size(), 1U);
}

TEST_F(Start, ReopensAWorkspaceAsItIs) {
  ann.starts("bowling");
  ann.writes("src/bowling_game.cpp", "// mine");

  EXPECT_THAT(ann.starts("bowling"), Exits(0, "Reopened"));
  EXPECT_EQ(ann.reads("src/bowling_game.cpp"), "// mine");
}

TEST_F(Start, InsideAWorkspaceReopensItOrGoesBesideIt) {
  ann.starts("bowling");

  EXPECT_THAT(ann.kata({"start", "bowling"}), Exits(0, "Reopened bowling here"));
  EXPECT_THAT(ann.kata({"start", "tennis"}), Exits(0, "Started tennis in ../tennis"));
}

struct Misuse {
  Arguments arguments;
  const char* remedy;
};

void PrintTo(const Misuse& misuse, std::ostream* out) { *out << joined(misuse.arguments, " "); }

class WrongUsage : public testing::TestWithParam<Misuse> {};

TEST_P(WrongUsage, ExitsTwoWithTheRemedyAndMakesNothing) {
  const Laptop ann("Ann");

  EXPECT_THAT(ann.kata(GetParam().arguments), Exits(2, GetParam().remedy));
  EXPECT_FALSE(exists(ann.home() / "bowling"));
}

INSTANTIATE_TEST_SUITE_P(
    Start, WrongUsage,
    testing::Values(Misuse{{}, "Examples"}, Misuse{{"strat"}, "--help"}, Misuse{{"start"}, "list"},
                    Misuse{{"start", "curling"}, "list"},
                    Misuse{{"start", "legacy"}, "bowling/refactoring/legacy"},
                    Misuse{{"test"}, "start bowling"}, Misuse{{"room"}, "room URL"},
                    Misuse{{"help", "strat"}, "no command"}, Misuse{{"undo", "x"}, "kata log"},
                    Misuse{{"test", "--timeout=0"}, "--timeout 10"},
                    Misuse{{"start", "bowling", "--pair=-x"}, "--pair ab-cd"},
                    Misuse{{"start", "bowling", "--remote", "room.git"}, "--pair ab-cd"},
                    Misuse{{"start", "bowling", "--pair", "ab", "--remote=--upload-pack=x"},
                           "not a git remote"}));

TEST_F(Start, HelpHasExamplesHoweverItIsAskedFor) {
  EXPECT_THAT(ann.kata({"start", "--help"}), Exits(0, "kata start bowling"));
  EXPECT_THAT(ann.kata({"help", "undo"}), Exits(0, "kata undo 7"));
  EXPECT_THAT(ann.kata({"help"}), Exits(0, "Facilitating"));
}

TEST_F(Start, ListsExercisesAsJson) {
  const Json first = ann.asks("list");

  EXPECT_EQ(first["name"], "bowling");
  EXPECT_EQ(first["kind"], "tdd");
}

TEST_F(Start, DoctorSaysHowToMendAMissingIdentity) {
  remove(ann.home() / ".gitconfig");

  EXPECT_THAT(ann.kata({"doctor"}).out, HasSubstr("git config --global user.email"));
}

TEST_F(Start, DoctorIsNotReadyWithoutTheTools) {
  if (!std::string_view(KATA_TOOLS).empty()) GTEST_SKIP() << "this build finds conda's tools without a PATH";
  ann.sets("PATH", ann.home());

  EXPECT_THAT(ann.kata({"doctor"}), AllOf(Exits(1, "Not ready"), Exits(1, "scripts/setup.sh")));
}

}  // namespace
}  // namespace kata
