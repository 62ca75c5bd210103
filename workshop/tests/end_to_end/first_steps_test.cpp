#include "driver/window.hpp"

namespace kata {
namespace {

TEST(ANewUser, AsksTheDoctor) {
  EXPECT_THAT(Laptop("Ann").kata({"doctor"}),
              AllOf(Exits(0, "Ready for a workshop"), Exits(0, "caught a write")));
}

TEST(ANewUser, GetsACleanRepositoryAVerdictAndTheNextCommand) {
  const Laptop ann("Ann");

  EXPECT_THAT(ann.starts("tennis", {"--pair", "ab-cd", "--watch"}),
              AllOf(Exits(0, "GREEN"), Exits(0, "&& ./kata watch")));
  EXPECT_EQ(ann.git({"status", "--short", "--branch"}), "## pair/ab-cd/tennis");
  EXPECT_THAT(ann.reads("build/compile_commands.json"), HasSubstr("-std=c++20"));
}

class ALearner : public Alone {};

TEST_F(ALearner, SeesAFailureWithItsPlaceAndBothValues) {
  ann.adds_test("EXPECT_EQ(6 * 7, 40 + 1);");

  EXPECT_THAT(ann.kata({"test"}),
              AllOf(Exits(1, "tests/added_test.cpp:2"), Exits(1, "Which is: 42"), Exits(1, "Which is: 41")));
}

TEST_F(ALearner, RunsOneTestAndSeesWhatItPrinted) {
  ann.adds_test(R"(std::puts("pins: 7");)");

  EXPECT_THAT(ann.does({"test", "--only", "Added", "--verbose"}),
              AllOf(HasSubstr("1 passed"), HasSubstr("pins: 7")));
  EXPECT_THAT(ann.does({"log"}), Not(HasSubstr("green")));
}

TEST_F(ALearner, IsAdvisedButNeverBlocked) {
  ann.does({"test"});
  ann.adds_test("EXPECT_EQ(1, 1);");

  EXPECT_THAT(ann.kata({"test"}), Exits(0, "Added.Test was never seen failing"));
}

TEST_F(ALearner, IsToldWhatTheNextStepLacksTakesAHintAndCatchesUp) {
  EXPECT_THAT(ann.asks("step")["because"].get<std::string>(),
              testing::MatchesRegex("After .* should be .*, and is 0\\."));
  EXPECT_THAT(ann.does({"hint"}), HasSubstr("Hint 1 of"));

  ann.does({"catch-up"});

  EXPECT_EQ(ann.asks("step")["done"], 1);
}

TEST_F(ALearner, GoesBackToGreenAndThenChangesHerMind) {
  ann.does({"test"});
  ann.writes("src/idea.hpp", "// untested");

  const int kept = ann.asks("undo")["kept"];
  EXPECT_EQ(ann.git({"status", "--short"}), "");

  ann.does({"undo", std::to_string(kept)});
  EXPECT_EQ(ann.reads("src/idea.hpp"), "// untested");
}

TEST_F(ALearner, PractisesTestCommitRevert) {
  ann.writes("src/frame.hpp", "// good");
  EXPECT_THAT(ann.kata({"test", "--tcr"}), AllOf(Exits(0, "autosave"), Exits(0, "Committed.")));

  ann.writes("src/frame.hpp", "// bad");
  ann.adds_test("FAIL();");
  EXPECT_THAT(ann.kata({"test", "--tcr"}), Exits(1, "Reverted src/frame.hpp"));
  EXPECT_EQ(ann.reads("src/frame.hpp"), "// good");
}

TEST_F(ALearner, GetsTheSameAnswersFromMakeTest) {
  EXPECT_THAT(ann.runs({"make", "test"}), Exits(0, "PASSED"));

  ann.writes("src/early.cc", "static int rolls[2], at = 2, set = rolls[at] = 7;");
  EXPECT_THAT(ann.runs({"make", "test"}), Exits(2, "out of bounds"));

  ann.writes("src/early.cc", "#include <cstdlib>\nstatic int quits = (std::exit(0), 0);");
  EXPECT_THAT(ann.runs({"make", "test"}), Exits(2, "Not green"));
}

TEST(ARefactorer, IsToldOfChangedBehaviourThatHerOwnTestsMiss) {
  const Laptop ann("Ann");
  ann.starts("tennis/refactoring/long-method");
  remove_all(ann.workspace() / "tests");
  EXPECT_THAT(ann.kata({"step"}), Exits(0, "Behaviour is preserved"));

  ann.edits("src/tennis_game.cpp", "\"Deuce\"", "\"Juice\"");

  EXPECT_THAT(ann.kata({"step"}), AllOf(Exits(1, "Behaviour has changed"), Exits(1, "Juice")));
}

}  // namespace
}  // namespace kata
