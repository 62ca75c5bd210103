#include "driver/own_project.hpp"

namespace kata {
namespace {

const Arguments with_a_command = {"--", "sh", "-c", "date >>run.log; grep -q '[*] 3' lib/shop.cc"};

// The kata is a folder of a larger repository, which has a remote, a secret, and work that is not committed.
class AtWork : public OwnProject {
 protected:
  AtWork() {
    for (const fs::path& remote : {origin, room}) ann.git({"init", "--quiet", "--bare", remote});
    create_directories(ann.home() / "work/katas");
    rename(ann.workspace(), ann.home() / "work/katas/shop");
    ann.moves_to(ann.home() / "work");
    ann.writes(".gitignore", ".env\n*.log\n");
    ann.writes("payroll.txt", "secret");
    ann.writes("katas/shop/.env", "secret");
    ann.git({"init", "--quiet"});
    ann.git({"add", "."});
    ann.git({"commit", "--quiet", "-m", "Our history"});
    ann.git({"remote", "add", "origin", origin});
    ann.writes("payroll.txt", "staged");
    ann.git({"add", "."});
    ann.moves_to(ann.home() / "work/katas/shop");
  }

  std::string repository() const {
    return ann.git({"status", "--short", "--branch"}) + ann.git({"for-each-ref"}) + ann.git({"remote", "-v"});
  }

  fs::path origin = ann.home() / "origin.git";
  fs::path room = ann.home() / "room.git";
};

TEST_F(AtWork, TheRepositoryGetsKataTomlAndNothingElse) {
  const std::string before = repository();
  adopts();

  ann.does({"test", "--tcr"});
  ann.does({"pass"});
  ann.does({"retro"});

  EXPECT_EQ(replaced(repository(), "\n?? kata.toml", ""), before);
  EXPECT_EQ(ann.git({"ls-remote", "origin"}), "");
}

TEST_F(AtWork, TheRoomGetsTheFolderAlone) {
  adopts(Arguments{"--pair", "ab-cd", "--remote", room} + with_a_command);
  ann.does({"test"});
  ann.does({"pass"});

  EXPECT_THAT(ann.git({"--git-dir", room, "log", "--all", "--patch"}),
              AllOf(HasSubstr("lib/shop.cc"), Not(HasSubstr("secret")), Not(HasSubstr("Our history"))));
  EXPECT_EQ(ann.git({"remote", "get-url", "origin"}), origin);
}

TEST_F(AtWork, APartnerNeedsOnlyTheRoom) {
  adopts(Arguments{"--pair", "ab-cd", "--remote", room} + with_a_command);
  const Laptop bob("Bob");
  ASSERT_THAT(bob.starts("Shop", {"--pair", "ab-cd", "--remote", room}), Succeeds());
  bob.edits("lib/shop.cc", "* 3", "* 4");
  bob.does({"pass"});

  EXPECT_EQ(ann.asks("take")["run"]["verdict"], "red");
  EXPECT_EQ(ann.kata({"room", room, "--json"}).json()["exercise"], "Shop");
}

TEST_F(AtWork, ARedRevertsTheCodeAndKeepsTheTests) {
  adopts(with_a_command);
  breaks_the_price();
  has_tests("// A new one.\n");

  EXPECT_THAT(ann.kata({"test", "--tcr"}), Exits(1, "Reverted lib/shop.cc."));
  EXPECT_EQ(ann.reads("../../payroll.txt"), "staged");
}

TEST_F(OwnProject, ACommandRunsOnceAndItsExitCodeDecides) {
  ann.writes(".gitignore", "*.log\n");
  adopts(with_a_command);

  EXPECT_THAT(ann.kata({"test"}), Exits(0, "Only the exit code and the output are known"));
  EXPECT_EQ(lines_of(ann.reads("run.log")).size(), 1U);
  EXPECT_EQ(ann.git({"status", "--short"}), "");
  breaks_the_price();
  EXPECT_EQ(verdict(), "red failed");
  EXPECT_THAT(ann.kata({"mutate"}), Exits(1, "has only a command"));
}

TEST_F(OwnProject, ACommandsReportCountsOnlyWhenItIsNew) {
  ann.writes_script(
      "check.sh",
      R"(echo '<testsuite><testcase name="sells"><failure>lib/shop.cc:3: no</failure></testcase></testsuite>' >report.xml)");
  adopts({"--", "./check.sh"});
  ann.edits("kata.toml", "# report", "report");
  EXPECT_EQ(verdict(), "red failed lib/shop.cc:3 sells");

  ann.writes_script("check.sh", "true");

  EXPECT_EQ(verdict(), "amber no-tests kata.toml");
}

TEST_F(OwnProject, ThatIsTooLargeIsLeftAsItWas) {
  for (int number = 0; number < 2001; ++number) ann.writes("data/" + std::to_string(number), "");

  EXPECT_THAT(ann.kata({"start", "--here"}), Exits(2, "2,000 files"));
  EXPECT_FALSE(exists(ann.workspace() / ".git") || exists(ann.workspace() / "kata.toml"));
}

TEST(ABlankKata, IsGreenHasNoStepsAndCanBeginAgain) {
  const Laptop ann("Ann");
  ASSERT_THAT(ann.starts("blank"), Succeeds());
  ann.adds_test("FAIL();");

  for (const char* command : {"step", "hint", "bugs", "catch-up"})
    EXPECT_THAT(ann.kata({command}), Exits(1, "no steps"));
  ann.does({"catch-up", "0"});
  EXPECT_EQ(ann.verdict()["passed"], 1);
}

TEST(AKilledCoach, TakesItsCommandWithIt) {
  const Laptop ann("Ann");
  ann.writes("check.sh", "echo $$ >../pid; exec sleep 100\n");
  ann.does({"start", "--here", "--", "sh", "check.sh"});

  ann.runs({"sh", "-c", R"("$0" test & until [ -s ../pid ]; do sleep 0.1; done; kill -KILL $!)",
            KATA_PROGRAMS "/kata"});

  const std::string pid = trimmed(ann.reads("../pid"));
  EXPECT_TRUE(eventually([&] { return !contains(ann.runs({"ps", "-o", "stat=", "-p", pid}).out, "S"); }));
}

}  // namespace
}  // namespace kata
