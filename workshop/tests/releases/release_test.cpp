#include "driver/window.hpp"

namespace kata {
namespace {

// Bob's laptop and his pair's room, as a release left them.
class StoredByARelease : public testing::TestWithParam<const char*> {
 protected:
  StoredByARelease() {
    bob.sets("KATA_PATH", release);
    bob.git({"clone", "--mirror", release / "room.bundle", room});
    bob.git({"clone", "--mirror", release / "workspace.bundle", bob.workspace() / ".git"});
    bob.writes(".git/config",
               replaced(read_text(release / "workspace.config").value(), "PLAYED", bob.home().string()));
    bob.git({"reset", "--hard"});
  }

  // What that release printed for the first use of a command.
  std::vector<Json> recorded(const std::string& command) const {
    const std::string replies = read_text(release / "replies.txt").value();
    const std::string from_there = replies.substr(replies.find("$ 0 kata " + command + "\n"));
    const std::string answer = from_there.substr(0, from_there.find("\n$"));
    return Answer{.out = answer.substr(answer.find('\n') + 1), .err = ""}.objects();
  }

  fs::path release = fs::path(KATA_CHECKOUT "/workshop/tests/releases") / GetParam();
  Laptop bob{"Bob"};
  fs::path room = bob.home() / "room.git";
};

TEST_P(StoredByARelease, TheLogReadsAsItDid) {
  EXPECT_EQ(bob.kata({"log", "--json"}).objects(), recorded("log"));
}

TEST_P(StoredByARelease, EveryEventIsInTheLog) {
  for (const char* event : {"start by", "take by", "revert by", "undo by", "catch-up by", "pass by", "kept"})
    EXPECT_THAT(bob.does({"log"}), HasSubstr(event));
}

TEST_P(StoredByARelease, UndoBringsBackFilesThatWereNeverTested) {
  for (const Json& run : recorded("log")) {
    if (run["event"] == "kept" && !exists(bob.workspace() / "src/idea.hpp"))
      bob.does({"undo", run["run"].dump()});
  }

  EXPECT_EQ(bob.reads("src/idea.hpp"), "// never tested\n");
}

TEST_P(StoredByARelease, TakeBringsInTheLastPass) {
  bob.git({"reset", "--hard", bob.git({"rev-list", "--max-parents=0", "HEAD"})});
  bob.edits("kata.toml", R"(pair = "")", R"(pair = "ab-cd")");

  EXPECT_EQ(bob.asks("take")["step"]["done"], 1);
}

TEST_P(StoredByARelease, TheRetrospectiveHasBothPartnersRuns) {
  const Json retro = bob.asks("retro");

  EXPECT_EQ(retro["runs"], recorded("retro").at(0)["runs"]);
  EXPECT_EQ(retro["hand_overs"], 3);
}

TEST_P(StoredByARelease, TheRoomHasThePair) {
  const Json row = bob.kata({"room", room, "--json"}).json();

  for (const char* field : {"pair", "exercise", "verdict", "step"})
    EXPECT_EQ(row[field], recorded("room").at(0)[field]);
}

TEST_P(StoredByARelease, AnUpgradedCloneStillHasOneJournalInTheRoomBesideItsPartners) {
  const Arguments journals = {"-C", room, "for-each-ref", "--format=%(refname)", "refs/kata/journals"};
  const std::string before = bob.git(journals);
  const int runs = bob.kata({"room", room, "--json"}).json()["runs"];
  bob.adds_test("FAIL();");
  bob.kata({"test"});

  bob.does({"pass"});

  EXPECT_EQ(bob.git(journals), before);
  EXPECT_GT(bob.kata({"room", room, "--json"}).json()["runs"], runs);
}

TEST_P(StoredByARelease, TheWorkspaceGetsTheChecksWithItsOwnFilesUntouched) {
  bob.adds_test("int* rolls = new int[21]; rolls[21] = 1;");

  EXPECT_EQ(bob.verdict()["cause"], "crashed");
  EXPECT_EQ(bob.git({"status", "--short"}), "?? tests/added_test.cpp");
}

TEST_P(StoredByARelease, TheExerciseStartsAndCatchesUp) {
  bob.moves_to(bob.home() / "again");
  bob.starts("leap");

  bob.does({"catch-up", "1"});

  EXPECT_EQ(bob.asks("step")["done"], 1);
}

TEST_P(StoredByARelease, TheTimerRunsOn) {
  bob.kata({"test"});  // Preparing the compiler can take longer than a window is waited for.
  const std::string stored = read_text(release / "kata-turn").value();
  bob.writes(".git/kata-turn", stored.substr(0, stored.rfind(' ')) + " 1000\n");  // Long ago, on any clock.

  EXPECT_TRUE(Window(bob, {"watch", "--turn", "4m"}).shows("Time to swap"));
}

TEST_P(StoredByARelease, TheExerciseVerifies) {
  EXPECT_THAT(bob.kata({"verify", "leap", "--strict", "--mutants"}), Succeeds());
}

INSTANTIATE_TEST_SUITE_P(Releases, StoredByARelease, testing::Values("1", "2", "3"));

}  // namespace
}  // namespace kata
