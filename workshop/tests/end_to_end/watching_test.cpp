#include "driver/window.hpp"

namespace kata {
namespace {

class InWatchMode : public Alone {};

TEST_F(InWatchMode, ASaveGivesAVerdictAndKeysHintAndUndo) {
  Window window(ann, {"watch"});
  ASSERT_TRUE(window.shows("Step 1 of"));
  ann.adds_test("FAIL();");
  ASSERT_TRUE(window.shows("✗"));

  window.presses("h");
  EXPECT_TRUE(window.shows("Hint 1 of"));
  window.presses("u");
  EXPECT_TRUE(window.shows("GREEN"));
  window.presses("q");
  EXPECT_EQ(window.ends(), 0);
}

TEST_F(InWatchMode, KeysChooseOneTestAndShowItsName) {
  ann.adds_test("FAIL();");
  Window window(ann, {"watch"});
  ASSERT_TRUE(window.shows("RED"));

  window.presses("v");
  window.presses("oGutter\n");

  EXPECT_TRUE(window.shows("only those with 'Gutter'"));
  EXPECT_TRUE(window.shows("BowlingGame.Gutter"));
}

TEST_F(InWatchMode, AToolGetsAnObjectForEachSaveOfDataToo) {
  ann.writes("data/total.txt", "7");
  ann.adds_test(R"(EXPECT_EQ(std::fgetc(std::fopen("data/total.txt", "r")), '7');)");
  Window window(ann, {"watch", "--json"});
  ASSERT_TRUE(window.shows(R"({"verdict":"green")"));

  ann.writes("data/total.txt", "8");

  EXPECT_TRUE(window.shows(R"({"verdict":"red","cause":"failed","passed":1,"failed":1)"));
}

TEST_F(InWatchMode, TheTurnTimerRingsAndAPassResetsIt) {
  Window window(ann, {"watch", "--turn", "2s"});
  ASSERT_TRUE(window.shows("\a"));

  window.presses("p");

  EXPECT_TRUE(window.shows("0:02 left"));
}

}  // namespace
}  // namespace kata
