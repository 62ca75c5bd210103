#include "driver/laptop.hpp"

namespace kata {
namespace {

class WithWeakTests : public Alone {
 protected:
  WithWeakTests() {
    ann.does({"catch-up", "2"});
    remove_all(ann.workspace() / "tests");
    ann.writes("tests/own_test.cpp",
               "#include \"bowling_game.hpp\"\n#include <gtest/gtest.h>\nTEST(Own, Nothing) { "
               "EXPECT_EQ(bowling::Game().score(), 0); }");
  }
};

TEST_F(WithWeakTests, StepsAreDoneButUntested) {
  const Json step = ann.asks("step");

  EXPECT_EQ(step["done"], 2);
  EXPECT_THAT(step["untested"].get<std::vector<int>>(), testing::Contains(2));
}

TEST_F(WithWeakTests, BugsNamesWhatTheyMissUpToTheStepReached) {
  EXPECT_THAT(ann.kata({"bugs"}),
              AllOf(Exits(1, "Missed bug: "), Exits(1, "spare"), Not(Exits(1, "fill ball"))));
}

TEST_F(WithWeakTests, MutateShowsAChangeThatTheyMissAndMakesNone) {
  const Snapshot before = read_tree(ann.workspace() / "src");

  EXPECT_THAT(ann.kata({"mutate"}), Exits(1, "no test notices these changes"));
  EXPECT_EQ(read_tree(ann.workspace() / "src"), before);
}

TEST_F(WithWeakTests, ComplexityPutsTheStarterBesideToday) {
  EXPECT_THAT(ann.does({"complexity"}), testing::ContainsRegex("score[^\n]* 1 → [2-9] *\n"));
}

}  // namespace
}  // namespace kata
