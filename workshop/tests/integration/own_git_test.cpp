// People's own git must not surprise the coach.
#include <future>

#include "adapters/os/waiting.hpp"
#include "driver/window.hpp"

namespace kata {
namespace {

class OwnGit : public testing::Test, protected Partners {
 protected:
  OwnGit() { ann.writes("src/frame.hpp", "// Ann's"); }
};

TEST_F(OwnGit, ASourceFileThatAGlobalIgnoreFileHidesIsNamed) {
  write_file(ann.home() / ".config/git/ignore", {"frame*\n"});

  EXPECT_EQ(ann.asks("pass")["left_behind"], Json::array({"src/frame.hpp"}));
}

TEST_F(OwnGit, ANestedCloneIsNamedAndNotCommittedAsAnEmptyFolder) {
  ann.git({"clone", "--quiet", room, "library"});

  EXPECT_EQ(ann.asks("pass")["left_behind"], Json::array({"library/"}));
  EXPECT_EQ(ann.git({"ls-files", "library"}), "");
}

TEST_F(OwnGit, APrePushHookIsRespectedUnlessSkipped) {
  ann.writes_script(".git/hooks/pre-push", "echo not today; exit 1");

  EXPECT_THAT(ann.kata({"pass"}), AllOf(Exits(1, "not today"), Exits(1, "--no-verify")));
  EXPECT_THAT(ann.kata({"pass", "--no-verify"}), Exits(0, "Sent to your partner."));
}

TEST_F(OwnGit, AHookMayRunTheCoach) {
  ann.writes_script(".git/hooks/pre-commit", "exec ./kata test");

  EXPECT_THAT(ann.kata({"pass"}), Exits(0, "Sent to your partner."));
  EXPECT_THAT(ann.does({"log"}), HasSubstr("1 passed"));
}

TEST_F(OwnGit, ALockThatAKilledFetchLeftIsCleared) {
  ann.does({"pass"});
  bob.writes(".git/refs/remotes/origin/pair/ab-cd/bowling.lock", "");
  bob.runs({"touch", "-t", "200001010000", ".git/refs/remotes/origin/pair/ab-cd/bowling.lock"});

  EXPECT_EQ(bob.asks("take")["taken"], true);
}

TEST_F(OwnGit, ALockThatALiveGitHoldsIsLeftAlone) {
  ann.writes_script(ann.home() / "editor", "while [ ! -e ~/done ]; do sleep 0.1; done; echo Mine >\"$1\"");
  ann.edits("README.md", "#", "# Our");
  auto typing = std::async(std::launch::async, [&] {
    return ann.runs({"git", "-c", "core.editor=~/editor", "commit", "--all"});
  });
  eventually([&] { return exists(ann.workspace() / ".git/index.lock"); });

  EXPECT_THAT(ann.kata({"pass"}), Exits(1, "another git program is at work"));
  write_file(ann.home() / "done", {});
  EXPECT_THAT(typing.get(), Succeeds());
}

TEST_F(OwnGit, WaitingForAnotherCoachSaysForWhomAndObeysCtrlC) {
  FileLock::introduce("kata take");
  const FileLock held(ann.workspace() / ".git/kata/turn");
  Window window(ann, {"undo"});
  EXPECT_TRUE(window.shows("Waiting for kata take (process"));

  window.presses("\x03");

  EXPECT_EQ(window.ends(), 2);
}

TEST(WaitingForALock, EndsInTime) {
  const TemporaryFolder folder(fs::temp_directory_path());
  const FileLock held(folder.path() / "lock");

  EXPECT_THROW(FileLock(folder.path() / "lock", Duration(10)), Refusal);
}

TEST_F(OwnGit, ASaveThatLandsWhileATakeIsUnderWayIsKept) {
  ann.does({"pass"});
  bob.writes_script(bob.home() / "filter",
                    "[ -e ~/saved ] || echo '// just now' | tee ~/saved >src/frame.hpp; exec cat");
  bob.writes(".git/info/attributes", "frame.hpp filter=editor");
  bob.git({"config", "filter.editor.smudge", "~/filter"});

  bob.does({"take"});

  EXPECT_EQ(bob.reads("src/frame.hpp"), "// Ann's");
  EXPECT_TRUE(bob.can_recover("src/frame.hpp", "// just now\n"));
}

TEST_F(OwnGit, AMistypedAddressNeverReplacesOneThatWorks) {
  EXPECT_THAT(ann.starts("bowling", {"--remote", room.string() + "t"}), Exits(0, "Your room is still"));
  EXPECT_THAT(ann.kata({"pass"}), Exits(0, "Sent to your partner."));
}

TEST_F(OwnGit, AHostThatRefusesAWholePushForAJournalStillHandsOver) {
  ann.writes_script(room / "hooks/pre-receive", "! grep -q refs/kata/");

  EXPECT_THAT(ann.kata({"pass"}), Exits(0, "takes no journals"));
  EXPECT_EQ(bob.asks("take")["taken"], true);
}

TEST_F(OwnGit, ACloneWithWindowsLineEndsHasScriptsThatRun) {
  const Laptop cy("Cy");
  cy.git({"config", "--global", "core.autocrlf", "true"});

  cy.starts("bowling", {"--pair", "ab-cd", "--remote", room});

  EXPECT_THAT(cy.reads("Makefile") + cy.reads("scripts/make.sh"), Not(HasSubstr("\r")));
}

TEST_F(OwnGit, APartnersGreenIsNotTakenOnTrust) {
  ann.adds_test(R"(EXPECT_NE(std::getenv("ON_ANNS"), nullptr);)");
  ann.sets("ON_ANNS", "1");
  ann.does({"test"});
  ann.does({"pass"});

  EXPECT_EQ(bob.asks("take")["run"]["verdict"], "red");
}

}  // namespace
}  // namespace kata
