#include "driver/laptop.hpp"

namespace kata {
namespace {

class Audit : public Alone {
 protected:
  void tests_are(const std::string& tests) const {
    remove_all(ann.workspace() / "tests");
    ann.writes("tests/own_test.cpp",
               "#include \"bowling_game.hpp\"\n#include <gtest/gtest.h>\nusing bowling::Game; " + tests);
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
             "#include <string>\ninline std::string marks() {\n  std::string text;\n  text += 'X';\n  return "
             "text;\n}\n");
  ann.writes(
      "tests/marks_test.cpp",
      "#include \"marks.hpp\"\n#include <gtest/gtest.h>\nTEST(Marks, Strike) { EXPECT_EQ(marks(), \"X\"); }");

  EXPECT_THAT(ann.does({"coverage"}), HasSubstr("(100%)"));
}

TEST_F(Audit, BugsLeavesOutOnlyTheTestsThatNeedThePairsOwnMethod) {
  ann.does({"catch-up", "1"});
  has_a_method_of_her_own();
  tests_are(own_test + gutter_test);

  const Json bugs = ann.asks("bugs");

  EXPECT_EQ(bugs["left_out"], Json::array({"Own.Method"}));
  EXPECT_THAT(bugs["left_out_because"].get<std::string>(), testing::ContainsRegex("member named .own"));
  EXPECT_GT(bugs["of"], 0);
}

class Mutate : public Audit {
 protected:
  void code_is(const std::string& source, const std::string& assertions) const {
    remove_all(ann.workspace() / "src");
    remove_all(ann.workspace() / "tests");
    ann.writes("src/f.cpp", source);
    ann.writes("tests/f_test.cpp",
               "int f(int);\n#include <gtest/gtest.h>\nTEST(F, Works) {" + assertions + "}");
  }
};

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

}  // namespace
}  // namespace kata
