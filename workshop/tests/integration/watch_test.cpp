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
                 {"#include <gtest/gtest.h>\n#include <gtest/gtest.h>\nTEST(A, B) { FAIL() << \"" + failure +
                  "\"; }"});

    EXPECT_TRUE(window.shows(failure));
  }
}

TEST_F(Watch, SeesAFileComeAndGoInANewFolder) {
  ann.writes("tests/deep/a_test.cpp",
             "#include <gtest/gtest.h>\n#include <gtest/gtest.h>\nTEST(A, B) { FAIL(); }");
  EXPECT_TRUE(window.shows("RED"));

  remove(ann.workspace() / "tests/deep/a_test.cpp");
  EXPECT_TRUE(window.shows("GREEN"));
}

TEST_F(Watch, GivesNoVerdictOnARunThatASaveOvertook) {
  const std::string saves_over_itself =
      R"(std::system("printf '#include <gtest/gtest.h>\\nTEST(Later, Save) { FAIL(); }' > tests/added_test.cpp");)";
  ann.adds_test(saves_over_itself);

  EXPECT_TRUE(window.shows("Later.Save"));
  EXPECT_TRUE(window.shows("✗"));
  EXPECT_THAT(ann.does({"log"}), Not(HasSubstr("2 passed")));
}

TEST_F(Watch, KeepsWatchingAfterAnEndlessLoop) {
  ann.adds_test("for (volatile bool on = true; on;) {}");
  EXPECT_TRUE(window.shows("endless loop"));

  ann.adds_test("");
  EXPECT_TRUE(window.shows("GREEN"));
}

TEST_F(Watch, GivesNoVerdictWhileItsFolderHasAnotherName) {
  ASSERT_TRUE(window.shows("Step 1 of"));
  const fs::path elsewhere = ann.home() / "renamed";
  rename(ann.workspace(), elsewhere);
  EXPECT_TRUE(window.shows("No verdict"));
  EXPECT_FALSE(exists(ann.workspace()));

  rename(elsewhere, ann.workspace());
  EXPECT_TRUE(window.shows("GREEN"));
  EXPECT_EQ(ann.kata({"log", "--json"}).objects().size(), 1U);
}

TEST_F(Watch, ThatIsTheSecondInAWorkspaceSaysSo) {
  EXPECT_TRUE(Window(ann, {"watch"}).shows("already running"));
}

class WatchOptions : public Alone {
 protected:
  // Returns the process of a test that never ends.
  pid_t a_test_hangs() const {
    ann.adds_test(R"(std::system("echo $PPID > pid"); for (volatile bool on = true; on;) {})");
    eventually([&] { return ann.reads("pid").ends_with('\n'); });
    return std::stoi(ann.reads("pid"));
  }
};

TEST_F(WatchOptions, KillNineLeavesNoTestRunning) {
  Window window(ann, {"watch", "--timeout", "600"});
  const std::string test = std::to_string(a_test_hangs());

  window.is_killed();

  // Where nothing reaps orphans, it stays as a zombie.
  EXPECT_TRUE(eventually([&] { return !contains(ann.runs({"ps", "-o", "stat=", "-p", test}).out, "R"); }));
}

TEST_F(WatchOptions, CtrlCLeavesNoChildAndASaneTerminal) {
  Window window(ann, {"watch", "--timeout", "600"});
  const pid_t test = a_test_hangs();

  window.presses("\x03");

  EXPECT_EQ(window.ends(), 0);
  EXPECT_NE(kill(test, 0), 0);
  EXPECT_TRUE(window.echoes_typing());
  EXPECT_THAT(window.transcript(), testing::EndsWith("\x1b[?25h\x1b[?1049l"));
}

TEST_F(WatchOptions, NoColorKeepsTheWords) {
  ann.sets("NO_COLOR", "1");
  Window window(ann, {"watch"});

  EXPECT_TRUE(window.shows("GREEN"));
  EXPECT_THAT(window.transcript(), Not(HasSubstr("\x1b[0m")));
}

class WatchTogether : public testing::Test, protected Partners {};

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

TEST_F(WatchTogether, ASecondWatchOutlivesAMoveOfTheFolder) {
  Window first(ann, {"watch"});
  ASSERT_TRUE(first.shows("GREEN"));
  Window second(ann, {"watch"});
  ASSERT_TRUE(second.shows("GREEN"));
  const fs::path elsewhere = ann.home() / "renamed";
  rename(ann.workspace(), elsewhere);
  ASSERT_TRUE(second.shows("No verdict"));

  rename(elsewhere, ann.workspace());
  ann.adds_test("FAIL();");

  EXPECT_TRUE(second.shows("RED"));
}

TEST_F(WatchOptions, KeysAndTheTurnTimerOutliveAMoveOfTheFolder) {
  Window window(ann, {"watch", "--turn", "4m"});
  ASSERT_TRUE(window.shows("Step 1 of"));
  const fs::path elsewhere = ann.home() / "renamed";
  rename(ann.workspace(), elsewhere);
  ASSERT_TRUE(window.shows("No verdict"));

  window.presses("h");
  window.presses("u");
  EXPECT_TRUE(window.shows("Undoing"));
  EXPECT_TRUE(window.shows("No verdict"));

  rename(elsewhere, ann.workspace());
  EXPECT_TRUE(window.shows("GREEN"));
}

}  // namespace
}  // namespace kata
