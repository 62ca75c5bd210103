#include "driver/window.hpp"

namespace kata {
namespace {

class TheRoom : public testing::Test, protected Partners {
 protected:
  TheRoom() {
    ann.adds_test(R"(FAIL() << "</script>\x1b[2J";)");
    ann.kata({"test"});
    ann.does({"pass"});
  }

  std::vector<Json> rows() const { return fay.kata({"room", room, "--json"}).objects(); }

  void plants_journal(const std::string& pair, const std::string& message) const {
    const std::string commit = trimmed(bob.runs({"git", "commit-tree", "HEAD^{tree}"}, message).out);
    bob.git({"push", "origin", commit + ":refs/kata/journals/" + pair + "/bowling/1"});
  }

  void plants_torn_journal() const {
    const std::string torn =
        "tree " + std::string(40, '1') + "\nauthor a <a> 1 +0000\ncommitter a <a> 1 +0000\n\nrun\n";
    const Answer stored = bob.runs({"git", "-C", room, "hash-object", "-w", "-t", "commit", "--stdin"}, torn);
    write_file(room / "refs/kata/journals/torn/bowling/1", {stored.out});
  }

  Laptop fay{"Fay"};
};

TEST_F(TheRoom, HearsNothingFromAPairThatDoesNotShare) {
  const Laptop shy("Shy");
  shy.starts("tennis", {"--pair", "sh-y", "--remote", room, "--no-share"});
  shy.does({"test"});
  shy.does({"pass"});

  EXPECT_EQ(rows().size(), 1U);
}

TEST_F(TheRoom, LetsNoJournalSpoilAnotherRow) {
  plants_journal("damaged", "nonsense");
  plants_journal("huge", std::string(1'000'000, 'x'));
  plants_journal("newer", "run\n\n{\"format\":2}");

  EXPECT_THAT(fay.does({"room", room}),
              testing::ContainsRegex("ab-cd .* red .*is damaged.*too large.*newer format"));
}

TEST_F(TheRoom, FetchesTheOtherJournalsWhenOneHasLostAnObject) {
  plants_torn_journal();

  EXPECT_THAT(fay.does({"room", room}), testing::ContainsRegex("ab-cd .* red .*torn.*cannot be fetched"));
}

TEST_F(TheRoom, DoesNotFetchManyJournalsOneByOneForOneThatIsBroken) {
  for (int pair = 0; pair < 32; ++pair)
    write_file(room / "refs/kata/journals" / std::to_string(pair) / "bowling/1",
               {bob.git({"for-each-ref", "--count=1", "--format=%(objectname)", "refs/kata/journals"})});
  plants_torn_journal();
  fay.sets("GIT_TRACE", fay.home() / "trace");

  fay.does({"room", room});

  EXPECT_LE(std::stoi(fay.runs({"grep", "-c", "built-in: git fetch", "trace"}).out), 13);
}

TEST_F(TheRoom, NeverReachedIsAnError) {
  EXPECT_THAT(fay.kata({"room", "nowhere.git"}), Exits(2, "check the network and the address"));
}

class ServedRoom : public TheRoom {
 protected:
  void SetUp() override {
    ASSERT_TRUE(window.shows("until you press"));
    port = split(split(window.transcript(), ':').at(2), '/').at(0);
  }

  std::string get(const std::string& path, const std::string& host = "127.0.0.1") const {
    const std::string request =
        "GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
    return fay.runs({"bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/$0; cat >&3; cat <&3", port}, request).out;
  }

  Window window{fay, {"room", room, "--serve", "--port", "0"}};
  std::string port;
};

TEST_F(ServedRoom, HasTheRowsAndEachPairsRetrospective) {
  EXPECT_THAT(get("/"), HasSubstr(R"("pair":"ab-cd")"));
  EXPECT_THAT(get("/retro?pair=ab-cd&exercise=bowling"), HasSubstr("Added.Test"));
}

TEST_F(ServedRoom, AnswersOnlyToItsOwnName) {
  EXPECT_THAT(get("/room.json", "example.org"), HasSubstr("403"));
}

TEST_F(ServedRoom, DoesNotShareItsPort) {
  EXPECT_THAT(fay.kata({"room", room, "--serve", "--port", port}), Exits(2, "--port"));
}

class Retro : public TheRoom {};

TEST_F(Retro, NeverOverwritesAnotherFile) {
  EXPECT_THAT(ann.kata({"retro", "--out", "README.md"}), Exits(2, "stays as it is"));
}

TEST_F(Retro, OfNoRunsIsFriendly) {
  fay.starts("tennis");

  EXPECT_THAT(fay.kata({"retro"}), Exits(0, "no runs to look back on yet"));
}

}  // namespace
}  // namespace kata
