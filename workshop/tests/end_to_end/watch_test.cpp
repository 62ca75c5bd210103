#include <thread>

#include "driver/window.hpp"

namespace kata {
namespace {

class Watch : public Alone {
 protected:
  void SetUp() override { ASSERT_TRUE(window.shows("GREEN")); }

  Window window{ann, {"watch", "--timeout", "1"}};
};

TEST_F(Watch, SeesEverySaveByRename) {
  for (const std::string failure : {"first", "second"}) {
    replace_file(ann.workspace() / "tests/bowling_game_test.cpp",
                 {"TEST(A, B) { FAIL() << \"" + failure + "\"; }"});

    EXPECT_TRUE(window.shows(failure));
  }
}

TEST_F(Watch, SeesAFileComeAndGoInANewFolder) {
  ann.writes("tests/deep/a_test.cpp", "TEST(A, B) { FAIL(); }");
  EXPECT_TRUE(window.shows("RED"));

  remove(ann.workspace() / "tests/deep/a_test.cpp");
  EXPECT_TRUE(window.shows("GREEN"));
}

TEST_F(Watch, SeesAHeaderChange) {
  ann.edits("src/bowling_game.hpp", "int score()", "int total()");

  EXPECT_TRUE(window.shows("AMBER"));
}

TEST_F(Watch, SeesASaveDuringARunAndJournalsWhatWasTested) {
  const std::string saves_over_itself =
      R"(std::system("echo 'TEST(Later, Save) { FAIL(); }' > tests/added_test.cpp");)";
  ann.adds_test(saves_over_itself);

  EXPECT_TRUE(window.shows("Later.Save"));
  EXPECT_THAT(ann.does({"log", "2"}), HasSubstr(saves_over_itself));
}

TEST_F(Watch, IgnoresSwapFiles) {
  ann.writes("src/.bowling_game.cpp.swp", "litter");
  window.presses("h");
  ASSERT_TRUE(window.shows("Hint 1"));

  ann.adds_test("FAIL();");

  EXPECT_TRUE(window.shows("RED"));
  EXPECT_TRUE(window.shows("✗"));
  EXPECT_EQ(ann.kata({"log", "--json"}).objects().size(), 2U);
}

TEST_F(Watch, KeepsWatchingAfterAnEndlessLoop) {
  ann.adds_test("for (volatile bool on = true; on;) {}");
  EXPECT_TRUE(window.shows("endless loop"));

  ann.adds_test("");
  EXPECT_TRUE(window.shows("GREEN"));
}

TEST_F(Watch, ShowsTheStepAndHintsInTurn) {
  EXPECT_TRUE(window.shows("Step 1 of"));

  window.presses("hh");

  EXPECT_TRUE(window.shows("Hint 2 of 3"));
}

TEST_F(Watch, UndoesAtAKey) {
  ann.adds_test("FAIL();");
  ASSERT_TRUE(window.shows("✗"));

  window.presses("u");

  EXPECT_TRUE(window.shows("GREEN"));
}

TEST_F(Watch, KeepsATestsEscapeSequencesOffTheTerminal) {
  ann.adds_test(R"(std::puts("\x1b]0;title\a"); FAIL();)");

  EXPECT_TRUE(window.shows("?]0;title?"));
}

class WatchOptions : public Alone {};

TEST_F(WatchOptions, CtrlCLeavesNoChildAndASaneTerminal) {
  ann.writes(
      "tests/a_test.cpp",
      "#include <unistd.h>\n#include <fstream>\nTEST(A, B) { std::ofstream(\"pid\") << getpid(); pause(); }");
  Window window(ann, {"watch", "--timeout", "600"});
  while (!whole_number(ann.reads("pid"))) std::this_thread::sleep_for(std::chrono::milliseconds(10));

  window.presses("\x03");

  EXPECT_EQ(window.ends(), 0);
  EXPECT_NE(kill(*whole_number(ann.reads("pid")), 0), 0);
  EXPECT_TRUE(window.echoes_typing());
  EXPECT_THAT(window.transcript(), testing::EndsWith("\x1b[?25h\x1b[?1049l"));
}

TEST_F(WatchOptions, JsonHasAnObjectForEachSave) {
  Window window(ann, {"watch", "--json"});
  ASSERT_TRUE(window.shows(R"({"verdict":"green")"));

  ann.adds_test("FAIL();");

  EXPECT_TRUE(window.shows(R"({"verdict":"red","cause":"failed","passed":1,"failed":1)"));
}

TEST_F(WatchOptions, NoColorKeepsTheWords) {
  ann.sets("NO_COLOR", "1");
  Window window(ann, {"watch"});

  EXPECT_TRUE(window.shows("GREEN"));
  EXPECT_THAT(window.transcript(), Not(HasSubstr("\x1b[0m")));
}

TEST_F(WatchOptions, TheTurnTimerRingsAndAPassResetsIt) {
  Window window(ann, {"watch", "--turn", "2s"});
  ASSERT_TRUE(window.shows("\a"));

  window.presses("p");

  EXPECT_TRUE(window.shows("0:02 left"));
}

TEST_F(WatchOptions, TheTurnTimerSurvivesARestart) {
  ASSERT_TRUE(Window(ann, {"watch", "--turn", "1s"}).shows("Time to swap"));

  Window restarted(ann, {"watch", "--turn", "1s"});

  EXPECT_TRUE(restarted.shows("Time to swap"));
  EXPECT_THAT(restarted.transcript(), Not(HasSubstr("left")));
}

class WatchTogether : public testing::Test, protected Partners {};

TEST_F(WatchTogether, AnnouncesAPassAndTakesItAtAKey) {
  Window anns(ann, {"watch"});
  Window bobs(bob, {"watch"});
  ann.adds_test("FAIL();");
  ASSERT_TRUE(anns.shows("RED"));

  anns.presses("p");
  EXPECT_TRUE(bobs.shows("press t to take"));
  bobs.presses("t");

  EXPECT_TRUE(bobs.shows("Added.Test"));
}

TEST_F(WatchTogether, WarnsAtTheFirstSaveOfSomeoneWhoForgotToTake) {
  ann.adds_test("FAIL();");
  ann.does({"pass"});
  Window bobs(bob, {"watch"});
  ASSERT_TRUE(bobs.shows("press t to take"));

  bob.writes("src/rack.hpp", "// Bob's");

  EXPECT_TRUE(bobs.shows("you are editing without it"));
}

TEST_F(WatchTogether, KeepsGivingVerdictsWhileTheRemoteHangs) {
  ann.git({"config", "remote.origin.uploadpack", "sleep 600; :"});
  Window anns(ann, {"watch"});
  ASSERT_TRUE(anns.shows("GREEN"));
  anns.presses("t");

  ann.adds_test("FAIL();");

  EXPECT_TRUE(anns.shows("RED"));
  EXPECT_THAT(anns.transcript(), Not(HasSubstr("did not answer")));
}

TEST_F(WatchTogether, RepeatsWhatStartSaidBeforeTheScreenCoveredIt) {
  const Laptop cy("Cy");

  Window cys(cy, {"start", "bowling", "--watch", "--pair", "ab-cd", "--remote", room});

  ASSERT_TRUE(cys.shows("GREEN"));
  EXPECT_TRUE(cys.shows("ab-cd is already used by Ann and Bob"));
}

}  // namespace
}  // namespace kata
