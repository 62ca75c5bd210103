#include "driver/laptop.hpp"

namespace kata {
namespace {

class Branches : public testing::Test {
 protected:
  Branches() {
    fay.git({"init", "--quiet", fay.workspace()});
    fay.git({"commit", "--allow-empty", "--message", "First"});
    printed = fay.does({"branches", "tennis"});
  }

  void ann_clones(const std::string& branch) const {
    ann.git({"clone", "--single-branch", "--branch", branch, fay.workspace(), ann.workspace()});
  }

  Laptop fay{"Fay"};
  Laptop ann{"Ann"};
  std::string printed;
};

TEST_F(Branches, AreTheSameWhoeverWritesThemAndTouchNothingElse) {
  ann.git({"clone", "--depth=1", "file://" + fay.workspace().string(), ann.workspace()});

  EXPECT_EQ(ann.does({"branches", "tennis"}), printed);
  EXPECT_THAT(printed, HasSubstr("git push origin"));
  EXPECT_EQ(ann.git({"status", "--short"}), "");
}

TEST_F(Branches, ThatAreCheckedOutOrHaveSomeonesCommitsAreNotMoved) {
  fay.git({"switch", "starter/tennis"});
  fay.git({"commit", "--allow-empty", "--message", "Mine"});
  fay.git({"branch", "--force", "solution/tennis"});

  EXPECT_THAT(fay.kata({"branches", "tennis"}),
              AllOf(Exits(1, "it is checked out"), Exits(1, "it has someone's commits")));
  EXPECT_EQ(fay.git({"log", "-1", "--format=%s", "solution/tennis"}), "Mine");
}

TEST_F(Branches, TheCoachAdoptsACloneAndNeverCommitsToTheStarter) {
  const std::string starter = fay.git({"rev-parse", "starter/tennis"});
  ann_clones("starter/tennis");
  ann.writes("src/mine.hpp", "// mine");
  EXPECT_THAT(ann.kata({"pass"}), Exits(1, "start --here"));

  ann.does({"start", "--here", "--pair", "ab-cd"});
  ann.does({"pass"});

  EXPECT_EQ(fay.git({"show", "pair/ab-cd/tennis:src/mine.hpp"}), "// mine");
  EXPECT_EQ(ann.git({"rev-parse", "starter/tennis"}), starter);
}

TEST_F(Branches, TheCoachJoinsAPartnerWhoUsesAStarterWithPlainGit) {
  ann_clones("starter/tennis");
  ann.git({"push", "origin", "HEAD:pair/ab-cd/tennis"});
  const Laptop bob("Bob");

  bob.starts("tennis", {"--pair", "ab-cd", "--remote", fay.workspace()});

  EXPECT_THAT(bob.kata({"pass"}), Succeeds());
}

TEST_F(Branches, AnUntouchedStarterBecomesTheWorkOfAPartnerWhoWasFirst) {
  const Laptop bob("Bob");
  bob.starts("tennis", {"--pair", "ab-cd", "--remote", fay.workspace()});
  remove(bob.workspace() / "src/tennis_game.cpp");
  bob.writes("src/tennis_game.hpp", "// Bob's");
  bob.does({"pass"});
  ann_clones("starter/tennis");

  ann.does({"start", "--here", "--pair", "ab-cd"});

  EXPECT_EQ(ann.git({"rev-parse", "HEAD^{tree}"}), bob.git({"rev-parse", "HEAD^{tree}"}));
}

}  // namespace
}  // namespace kata
