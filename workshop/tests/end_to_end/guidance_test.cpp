#include "driver/laptop.hpp"

namespace kata {
namespace {

class Guidance : public Alone {};

TEST_F(Guidance, ChecksThePairsOwnDesign) {
  ann.writes("src/bowling_game.hpp",
             "namespace bowling { struct Game { int sum = 0; void roll(int p) { sum += p; } int score() "
             "const { return sum; } }; }");
  remove(ann.workspace() / "src/bowling_game.cpp");

  EXPECT_EQ(ann.asks("step")["done"], 1);
}

TEST_F(Guidance, NamesTheDeclarationThatIsGone) {
  for (const char* file : {"src/bowling_game.hpp", "src/bowling_game.cpp"}) ann.edits(file, "roll(", "bowl(");

  EXPECT_THAT(ann.does({"step"}), HasSubstr("void roll(int pins);"));
}

TEST_F(Guidance, ChecksNothingWhileTheCodeDoesNotCompile) {
  ann.writes("src/bowling_game.cpp", "half a thought");

  EXPECT_THAT(ann.kata({"step"}), Exits(1, "does not compile"));
}

TEST_F(Guidance, HintsGrowPlainerAndEndWithAWayOut) {
  ann.does({"hint"});
  ann.does({"hint"});

  EXPECT_THAT(ann.does({"hint"}), AllOf(HasSubstr("Hint 3 of 3"), HasSubstr("catch-up")));
}

TEST_F(Guidance, CatchUpFinishesTheCurrentStep) {
  ann.does({"catch-up"});

  EXPECT_EQ(ann.asks("step")["done"], 1);
  EXPECT_EQ(ann.verdict()["verdict"], "green");
}

TEST_F(Guidance, CatchUpCommitsThePairsWorkAndUndoBringsItBack) {
  ann.writes("src/mine.cpp", "// mine");
  const int kept = ann.kata({"catch-up", "3", "--json"}).json()["kept"];
  EXPECT_EQ(ann.git({"show", "HEAD~:src/mine.cpp"}), "// mine");

  ann.does({"undo", std::to_string(kept)});

  EXPECT_EQ(ann.reads("src/mine.cpp"), "// mine");
}

TEST_F(Guidance, CatchUpRefusesAStepThatDoesNotExist) {
  EXPECT_THAT(ann.kata({"catch-up", "99"}), Exits(2, "give a number from 1 to"));
}

TEST(Refactoring, StepNoticesChangedBehaviourEvenWithoutThePairsTests) {
  const Laptop ann("Ann");
  ann.starts("tennis/refactoring/long-method");
  remove_all(ann.workspace() / "tests");
  EXPECT_THAT(ann.kata({"step"}), Exits(0, "Behaviour is preserved"));

  ann.edits("src/tennis_game.cpp", "\"Deuce\"", "\"Juice\"");

  EXPECT_THAT(ann.kata({"step"}), Exits(1, "Behaviour has changed"));
}

TEST(Refactoring, UndoGoesPastAGreenThatChangedBehaviour) {
  const Laptop ann("Ann");
  ann.starts("tennis/refactoring/long-method");
  remove_all(ann.workspace() / "tests");
  ann.adds_test("");
  ann.edits("src/tennis_game.cpp", "\"Deuce\"", "\"Juice\"");
  ann.does({"test"});

  ann.does({"undo"});

  EXPECT_THAT(ann.reads("src/tennis_game.cpp"), Not(HasSubstr("Juice")));
  EXPECT_THAT(ann.does({"log"}), HasSubstr("behaviour changed"));
}

class OwnKata : public testing::Test {
 protected:
  OwnKata() {
    ann.does({"new", ann.workspace() / "leap"});
    ann.sets("KATA_PATH", ann.workspace());
  }

  Laptop ann{"Ann"};
};

TEST_F(OwnKata, VerifiesAsScaffolded) {
  EXPECT_THAT(ann.kata({"verify", "leap", "--strict", "--mutants"}), Exits(0, "ok"));
}

TEST_F(OwnKata, IsPlayedLikeAnyOther) {
  ann.moves_to(ann.home() / "play");
  ann.starts("leap");

  ann.does({"catch-up"});

  EXPECT_THAT(ann.does({"step"}), HasSubstr("Every step is done"));
  EXPECT_THAT(ann.does({"bugs"}), HasSubstr("caught 1 of 1"));
}

TEST_F(OwnKata, WithAMistakeIsPlacedAndHidesNoOther) {
  ann.edits("leap/exercise.toml", "minutes = 10", "minutes = \"ten\"");

  EXPECT_THAT(ann.kata({"list"}), AllOf(Exits(1, "leap/exercise.toml:5"), Exits(1, "tennis/match")));
}

struct Flaw {
  const char* file;
  const char* was;
  const char* now;
  const char* complaint;
};

void PrintTo(const Flaw& flaw, std::ostream* out) { *out << flaw.complaint; }

class FlawedKata : public OwnKata, public testing::WithParamInterface<Flaw> {};

TEST_P(FlawedKata, DoesNotVerify) {
  ann.edits(std::string("leap/") + GetParam().file, GetParam().was, GetParam().now);

  EXPECT_THAT(ann.kata({"verify", "leap"}), Exits(1, GetParam().complaint));
}

INSTANTIATE_TEST_SUITE_P(
    OwnKata, FlawedKata,
    testing::Values(Flaw{"starter/src/leap_year.cpp", "false", "true", "the starter must be green"},
                    Flaw{"starter/src/leap_year.cpp", "/*year*/) { return false", "y) { return y % 4 == 0",
                         "must fail before the step"},
                    Flaw{"steps/01-every-fourth-year/check.cpp", "1998", "2000", "must pass after"},
                    Flaw{"solution/src/leap_year.cpp", "== 0", "< 1", "must be the solution"},
                    Flaw{"exercise.toml", "year % 2", "year % 8", "must compile and be caught"}));

}  // namespace
}  // namespace kata
