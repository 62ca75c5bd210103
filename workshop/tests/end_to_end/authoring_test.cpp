#include "driver/laptop.hpp"
#include "driver/window.hpp"

namespace kata {
namespace {

class AFacilitator : public testing::Test {
 protected:
  AFacilitator() {
    fay.does({"new", fay.home() / "katas/leap"});
    fay.sets("KATA_PATH", fay.home() / "katas");
  }

  Laptop fay{"Fay"};
};

TEST_F(AFacilitator, BeginsAnExerciseThatVerifiesAndIsPlayedLikeAnyOther) {
  EXPECT_THAT(fay.kata({"verify", "leap", "--strict", "--mutants"}), Succeeds());

  fay.starts("leap");
  EXPECT_THAT(fay.kata({"catch-up"}), Exits(1, "no worked steps"));
  fay.edits("src/leap.cpp", "int /*question*/) { return 0;", "int question) { return 2 * question;");
  EXPECT_THAT(fay.does({"step"}), HasSubstr("Every step is done"));
}

TEST_F(AFacilitator, CorrectsAHintDuringItsRound) {
  const std::string room = fay.home() / "room.git";
  fay.git({"init", "--quiet", "--bare", room});
  fay.does({"round", room, "leap"});
  Laptop ann{"Ann"};
  ann.sets("KATA_PACE", "1");
  ann.does({"start", "leap", ann.workspace(), "--pair", "ab-cd", "--remote", room});
  Window window(ann, {"watch"});
  ASSERT_TRUE(window.shows("Step 1 of 1"));

  const fs::path description = fay.home() / "katas/leap/exercise.toml";
  write_file(description, {replaced(read_text(description).value_or(""), "twice the", "double the")});
  fay.does({"round", room, "--say", "A clearer goal"});

  EXPECT_TRUE(window.shows("double the question"));
}

TEST_F(AFacilitator, AddsMovesInGitAndRecordsThem) {
  fay.git({"init", "--quiet", fay.workspace()});
  fay.does({"branches", "leap"});
  fay.git({"switch", "solution/leap"});
  fay.edits("tests/leap_test.cpp", "TEST(", "TEST(Answer, ToOneIsTwo) { EXPECT_EQ(answer(1), 2); }\nTEST(");
  fay.git({"commit", "--all", "--message", "Step 1, red: Ask for one."});
  fay.edits("src/leap.cpp", "int /*question*/) { return 0;", "int question) { return 2 * question;");
  fay.git({"commit", "--all", "--message", "Step 1, green: Double it."});
  write_file(fay.home() / "katas/leap/bugs.toml",
             {"format = 2\n[[bugs]]\nstep = '01-first-rule'\nsays = 'it triples'\n"
              "file = 'src/leap.cpp'\nfind = '2 *'\nreplace = '3 *'\n"});

  fay.does({"branches", "leap", "--record"});

  EXPECT_THAT(read_text(fay.home() / "katas/leap/steps/01-first-rule/01-red.patch").value_or(""),
              HasSubstr("Fails-with: Answer.ToOneIsTwo"));
  EXPECT_THAT(fay.kata({"verify", "leap", "--strict"}), Succeeds());
}

TEST_F(AFacilitator, PublishesAStarterWithoutItsSolution) {
  fay.git({"init", "--quiet", fay.workspace()});

  fay.does({"branches", "tennis"});

  EXPECT_EQ(fay.git({"rev-list", "--count", "starter/tennis"}), "1");
  EXPECT_THAT(fay.git({"show", "starter/tennis:src/tennis_game.cpp"}), Not(HasSubstr("Deuce")));
  EXPECT_THAT(fay.git({"log", "--format=%s", "solution/tennis"}), HasSubstr("Step 1, red: "));
}

}  // namespace
}  // namespace kata
