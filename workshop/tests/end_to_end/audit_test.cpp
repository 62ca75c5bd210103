#include "driver/laptop.hpp"

namespace kata {
namespace {

class Audit : public Alone {
 protected:
  void tests_are(const std::string& tests) const {
    remove_all(ann.workspace() / "tests");
    ann.writes("tests/own_test.cpp", "#include \"bowling_game.hpp\"\nusing bowling::Game;\n" + tests);
  }

  void has_a_method_of_her_own() const {
    ann.edits("src/bowling_game.hpp", " public:", " public:\n  int own() const { return 1; }");
  }

  const std::string gutter_test =
      "TEST(Own, Gutter) { Game game; game.roll(0); EXPECT_EQ(game.score(), 0); }\n";
  const std::string own_test = "TEST(Own, Method) {\n  EXPECT_EQ(Game().own(), 1);\n}\n";
};

class OnRed : public Alone, public testing::WithParamInterface<const char*> {};

TEST_P(OnRed, AsksForAGreenStart) {
  ann.adds_test("FAIL();");

  EXPECT_THAT(ann.kata({GetParam()}), Exits(1, "needs a green start"));
}

INSTANTIATE_TEST_SUITE_P(Audit, OnRed, testing::Values("coverage", "bugs", "mutate", "complexity"));

TEST_F(Audit, CoverageNamesUncoveredLinesAndForgetsEarlierRuns) {
  const Json before = ann.asks("coverage");
  EXPECT_EQ(before["lines"]["hit"], before["lines"]["of"]);
  EXPECT_TRUE(fs::exists(before["html"].get<std::string>()));

  tests_are("TEST(Own, Score) { EXPECT_EQ(Game().score(), 0); }");

  EXPECT_THAT(ann.does({"coverage"}),
              testing::ContainsRegex("never run  src/bowling_game.cpp:[0-9]+: void Game::roll"));
}

TEST_F(Audit, CoverageCountsAnInlineFunctionThatNothingCalls) {
  has_a_method_of_her_own();

  EXPECT_THAT(ann.does({"coverage"}),
              testing::ContainsRegex("never run  src/bowling_game.hpp:[0-9]+: +int own"));
}

TEST_F(Audit, CoverageDoesNotAskForAClosingBraceThatOnlyAnExceptionReaches) {
  ann.writes("src/marks.hpp",
             "inline std::string marks() {\n  std::string text;\n  text += 'X';\n  return text;\n}\n");
  ann.writes("tests/marks_test.cpp",
             "#include \"marks.hpp\"\nTEST(Marks, Strike) { EXPECT_EQ(marks(), \"X\"); }");

  EXPECT_THAT(ann.does({"coverage"}), HasSubstr("(100%)"));
}

TEST_F(Audit, BugsLeavesOutAFileThatLinksOnlyWithThePairsCode) {
  ann.does({"catch-up", "1"});
  ann.writes("src/own.cpp", "int own() { return 1; }");
  ann.writes("tests/own_test.cpp", "int own();\nTEST(Own, Function) { EXPECT_EQ(own(), 1); }");

  EXPECT_EQ(ann.asks("bugs")["left_out"], Json::array({"Own.Function"}));
}

TEST_F(Audit, BugsNamesWhatWeakTestsMissUpToTheStepReached) {
  ann.does({"catch-up", "2"});
  tests_are(gutter_test);

  const Answer answer = ann.kata({"bugs"});

  EXPECT_THAT(answer, AllOf(Exits(1, "Your tests would not notice"), Exits(1, "spare")));
  EXPECT_THAT(answer.out, Not(HasSubstr("fill ball")));
}

TEST_F(Audit, BugsLeavesOutOnlyTheTestsThatNeedThePairsOwnMethod) {
  ann.does({"catch-up", "1"});
  has_a_method_of_her_own();
  tests_are(own_test + gutter_test);

  const Json bugs = ann.asks("bugs");

  EXPECT_EQ(bugs["left_out"], Json::array({"Own.Method"}));
  EXPECT_THAT(bugs["left_out_because"].get<std::string>(), HasSubstr("own"));
  EXPECT_GT(bugs["of"], 0);
}

TEST_F(Audit, BugsMeasuresNothingWhenNoTestIsLeft) {
  has_a_method_of_her_own();
  tests_are(own_test);

  EXPECT_THAT(ann.kata({"bugs", "--all"}), Exits(1, "Nothing measured"));
}

TEST_F(Audit, BugsSaysWhenATestExpectsSomethingWrong) {
  ann.does({"catch-up", "1"});
  tests_are(
      gutter_test +
      "TEST(Own, Wrong) { Game game; for (int p : {5, 5, 3}) game.roll(p); EXPECT_EQ(game.score(), 13); }");

  EXPECT_THAT(ann.kata({"bugs"}), Exits(1, "Own.Wrong fails on the correct solution"));
}

class Mutate : public Audit {
 protected:
  void code_is(const std::string& source, const std::string& assertions) const {
    remove_all(ann.workspace() / "src");
    remove_all(ann.workspace() / "tests");
    ann.writes("src/f.cpp", source);
    ann.writes("tests/f_test.cpp", "int f(int);\nTEST(F, Works) {" + assertions + "}");
  }
};

TEST_F(Mutate, ShowsAnUntestedBoundaryAndChangesNoFile) {
  code_is("int f(int pins) {\n  return pins < 10;\n}\n", "EXPECT_TRUE(f(9)); EXPECT_FALSE(f(20));");
  const Snapshot before = read_tree(ann.workspace() / "src");

  EXPECT_THAT(ann.kata({"mutate"}), AllOf(Exits(1, "src/f.cpp:2"), Exits(1, "+ return pins <= 10;")));
  EXPECT_EQ(read_tree(ann.workspace() / "src"), before);
}

TEST_F(Mutate, CatchesMutantsThatHang) {
  code_is(
      "int f(int n) {\n  int steps = 0;\n  while (n != 0) {\n    n /= 2;\n    ++steps;\n  }\n  return "
      "steps;\n}\n",
      "EXPECT_EQ(f(8), 4); EXPECT_EQ(f(0), 0);");

  EXPECT_THAT(ann.kata({"mutate"}), Succeeds());
}

TEST_F(Mutate, MeasuresNothingWithoutMutants) {
  code_is("", "");

  EXPECT_THAT(ann.kata({"mutate"}), Exits(1, "Nothing measured"));
}

TEST_F(Audit, ComplexityPutsTheStarterBesideToday) {
  ann.edits("src/bowling_game.cpp", "return 0;", "return this != nullptr ? 0 : 1;");

  const Json score = ann.kata({"complexity", "--json"}).objects().at(1);

  EXPECT_EQ(score["starter"]["complexity"], 1);
  EXPECT_EQ(score["today"]["complexity"], 2);
}

}  // namespace
}  // namespace kata
