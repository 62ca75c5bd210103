#include "driver/laptop.hpp"

namespace kata {
namespace {

class Runs : public Alone {
 protected:
  Runs() { ann.does({"test"}); }

  void goes_red() const {
    ann.writes("src/attempt.hpp", "// an attempt");
    ann.adds_test("FAIL();");
    EXPECT_EQ(ann.verdict()["verdict"], "red");
  }
};

TEST_F(Runs, LeaveIndexHeadAndHooksAloneAndNeedNoIdentity) {
  remove(ann.home() / ".gitconfig");
  ann.git({"config", "commit.gpgSign", "true"});
  ann.writes_script(".git/hooks/reference-transaction", "exit 1");
  const std::string before = ann.reads(".git/index") + ann.git({"rev-parse", "HEAD"});

  goes_red();

  EXPECT_EQ(ann.reads(".git/index") + ann.git({"rev-parse", "HEAD"}), before);
  EXPECT_THAT(ann.does({"log", "2"}), HasSubstr("+// an attempt"));
}

TEST_F(Runs, CarryTheLoginNameWithoutAnIdentity) {
  remove(ann.home() / ".gitconfig");
  ann.sets("USER", "");  // As in many containers.

  goes_red();

  EXPECT_EQ(ann.kata({"log", "--json"}).objects().back()["driver"], trimmed(execute({{"id", "-un"}}).out));
}

TEST_F(Runs, AreNotWrittenIntoAJournalOfANewerFormat) {
  const std::string newer = ann.git({"commit-tree", "HEAD^{tree}", "-m", "run\n\n{\"format\":2}"});
  ann.git({"update-ref", "refs/kata/journal", newer});

  EXPECT_THAT(ann.kata({"test"}), Exits(0, "newer format"));
  EXPECT_EQ(ann.git({"rev-parse", "refs/kata/journal"}), newer);
}

class Undo : public Runs {};

TEST_F(Undo, NeverRecordsOrDeletesIgnoredFiles) {
  ann.writes(".git/info/exclude", "secret.txt");
  ann.writes("src/secret.txt", "mine");
  goes_red();

  ann.does({"undo"});

  EXPECT_EQ(ann.reads("src/secret.txt"), "mine");
  EXPECT_THAT(ann.git({"rev-list", "--all", "--objects"}), Not(HasSubstr("secret.txt")));
}

TEST_F(Undo, DoesNotOverwriteAFileThatHasBeenIgnoredSince) {
  ann.writes("src/notes.txt", "recorded");
  ann.does({"test"});
  ann.writes(".git/info/exclude", "notes.txt");
  ann.writes("src/notes.txt", "never recorded");

  EXPECT_THAT(ann.kata({"undo"}), Exits(1, "is in the way"));
  EXPECT_EQ(ann.reads("src/notes.txt"), "never recorded");
}

TEST_F(Undo, ToARunThatDoesNotExistPointsToTheLog) {
  EXPECT_THAT(ann.kata({"undo", "99"}), Exits(1, "kata log"));
}

TEST_F(Undo, InOneWorktreeNeverBringsAnothersCode) {
  const fs::path first = ann.workspace();
  ann.git({"worktree", "add", "--force", ann.home() / "second", "pair/solo/bowling"});
  ann.moves_to(ann.home() / "second");
  ann.writes("src/second.hpp", "// second");
  ann.does({"test"});
  ann.moves_to(first);
  goes_red();

  ann.does({"undo"});

  EXPECT_EQ(ann.git({"status", "--short"}), "");
}

}  // namespace
}  // namespace kata
