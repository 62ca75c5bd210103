#include "adapters/git/git_ports.hpp"
#include "adapters/os/waiting.hpp"
#include "driver/laptop.hpp"
#include "driver/window.hpp"
#include "rounds/rounds.hpp"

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

class StartInARoom : public Start {
 protected:
  StartInARoom() { ann.git({"init", "--bare", room}); }
  Answer joins(const Arguments& more = {}) const {
    return ann.kata(Arguments{"start", "--pair", "ab-cd", "--remote", room} + more);
  }

  fs::path room = ann.home() / "room.git";
};

TEST_F(StartInARoom, WithoutANameOrARoundAsksWhich) { EXPECT_THAT(joins(), Exits(2, "No round is running")); }

TEST_F(StartInARoom, ThatDoesNotAnswerFallsBackOrSaysWhatToDo) {
  remove_all(room);

  EXPECT_THAT(joins(), Exits(1, "name its exercise"));
  EXPECT_THAT(joins({"--fallback", "tennis"}), Exits(0, "Started tennis"));
}

TEST_F(StartInARoom, ForASecondRoundKeepsTheFirstRoundsWork) {
  ann.does({"round", room, "tennis"});
  joins();
  write_file(ann.home() / "tennis/src/own.hpp", {"// round 1"});
  ann.does({"round", room, "tennis"});

  EXPECT_THAT(joins(), Exits(0, "You begin afresh"));
  EXPECT_FALSE(exists(ann.home() / "tennis/src/own.hpp"));
}

TEST_F(StartInARoom, ByTheNameOfTheRoundsExerciseJoinsThatRound) {
  ann.does({"round", room, "tennis"});

  joins({"tennis"});

  EXPECT_EQ(read_text(ann.home() / "tennis/.git/kata-round"), "format 1\n1\n");
}

TEST_F(StartInARoom, RefusesARoundWhoseFolderIsAnotherKatas) {
  const auto board = git_notice_board(room);
  announce({"Fay",
            "shop",
            Round::Carries::folder,
            {{Manifest::path, {Manifest{"other", "", ProjectKind::cmake}.text()}}}},
           *board, SystemClock());

  EXPECT_THAT(joins(), Exits(1, "kata.toml is not the round's"));
}

class StartHere : public Start {
 protected:
  StartHere() { ann.writes("CMakeLists.txt", "project(Shop NONE)\n"); }
  Answer starts(const Arguments& options = {}) const {
    return ann.kata(Arguments{"start", "--here"} + options);
  }
};

TEST_F(StartHere, NamesTheKataAfterItsCMakeProject) { EXPECT_THAT(starts(), Exits(0, "pair/solo/Shop")); }

TEST_F(StartHere, NeverTakesTheNameOfOneOfOurExercises) {
  EXPECT_THAT(starts({"Tennis"}), Exits(0, "own-Tennis"));
}

TEST_F(StartHere, NeedsACMakeProjectOrACommand) {
  remove(ann.workspace() / "CMakeLists.txt");

  EXPECT_THAT(starts(), Exits(2, "-- make test"));
}

TEST_F(StartHere, AgainReplacesTheChoice) {
  starts({"--preset", "quick"});
  starts({"--target", "shop_test"});

  EXPECT_THAT(ann.reads("kata.toml"), AllOf(HasSubstr("shop_test"), Not(HasSubstr("quick"))));
}

TEST_F(StartHere, RefusesAChoiceThatCannotWork) {
  EXPECT_THAT(starts({"--preset", "quick", "--", "make"}), Exits(2, "without a command"));
  EXPECT_THAT(starts({"-D", "FAST"}), Exits(2, "NAME=VALUE"));
}

TEST_F(StartHere, KeepsTheFoldersNameOnlyForABuildThatUsesIt) {
  ann.writes("CMakeLists.txt", "project(Shop NONE)\nget_filename_component(name ${CMAKE_SOURCE_DIR} NAME)\n");

  starts();

  EXPECT_THAT(ann.reads("kata.toml"), HasSubstr("folder = \"my kätä\""));
}

TEST_F(StartHere, WithANewCommandIsFollowedByARunningWatch) {
  starts({"--", "true"});
  Window watch(ann, {"watch"});
  ASSERT_TRUE(watch.shows("GREEN"));

  starts({"--", "false"});

  EXPECT_TRUE(watch.shows("RED"));
}

TEST_F(Start, HereInAnExerciseRefusesACommandAndAnotherName) {
  ann.starts("tennis");

  EXPECT_THAT(ann.kata({"start", "--here", "--", "make"}), Exits(2, "leave out the command"));
  EXPECT_THAT(ann.kata({"start", "--here", "other"}), Exits(2, "from kata.toml"));
}

}  // namespace
}  // namespace kata
