#include <future>

#include "driver/laptop.hpp"

namespace kata {
namespace {

class HandOver : public testing::Test, protected Partners {
 protected:
  HandOver() { ann.writes("src/frame one.hpp", "// Ann's"); }

  void expect_that_bob_gets_anns_work() const {
    ann.does({"pass"});
    bob.does({"take"});
    EXPECT_EQ(bob.reads("src/frame one.hpp"), "// Ann's");
  }
};

TEST_F(HandOver, WorksBesidePlainPushAndPull) {
  ann.does({"pass"});
  bob.git({"pull"});
  bob.git({"rm", "src/frame one.hpp"});
  bob.git({"commit", "--message", "By hand"});
  bob.git({"push"});

  ann.does({"take"});

  EXPECT_EQ(ann.reads("src/frame one.hpp"), "(missing)");
}

TEST_F(HandOver, TellsOneOfTwoWhoPassAtOnceToTakeFirst) {
  bob.writes("src/rack.hpp", "// Bob's");
  auto bobs_pass = std::async(std::launch::async, [&] { return bob.kata({"pass"}); });

  const std::vector answers = {ann.kata({"pass"}), bobs_pass.get()};

  EXPECT_THAT(answers, testing::UnorderedElementsAre(Succeeds(), Exits(1, "kata take")));
  const Laptop& later = answers[0].code == 0 ? bob : ann;
  later.does({"take"});
  later.does({"pass"});
  EXPECT_THAT(later.git({"ls-tree", "-r", "@{upstream}"}),
              AllOf(HasSubstr("rack.hpp"), HasSubstr("frame one.hpp")));
}

TEST_F(HandOver, GivesUpOnASlowRemote) {
  ann.sets("KATA_REMOTE_TIMEOUT", "1");
  ann.git({"config", "remote.origin.receivepack", "sleep 600; :"});
  EXPECT_THAT(ann.kata({"pass"}), Exits(1, "did not answer in time"));
  ann.git({"config", "--unset", "remote.origin.receivepack"});
  ann.sets("KATA_REMOTE_TIMEOUT", "60");

  expect_that_bob_gets_anns_work();
}

TEST_F(HandOver, NeverWaitsForAPassword) {
  const std::string asks_as_https_would =
      R"(printf 'url=https://example.invalid\n\n' | git credential fill; :)";
  ann.git({"config", "remote.origin.receivepack", asks_as_https_would});
  EXPECT_THAT(ann.kata({"pass"}), Exits(1, "credential.helper"));
  ann.git({"config", "--unset", "remote.origin.receivepack"});

  expect_that_bob_gets_anns_work();
}

TEST_F(HandOver, GoesThroughWithoutAnIdentityAndSaysHowToSetOne) {
  remove(ann.home() / ".gitconfig");

  EXPECT_THAT(ann.kata({"pass"}), Exits(0, "git config --global user.email"));
  expect_that_bob_gets_anns_work();
}

TEST_F(HandOver, RespectsAFailingHookAndNamesTheWayRound) {
  ann.writes_script(".git/hooks/pre-commit", "echo too untidy; exit 1");
  EXPECT_THAT(ann.kata({"pass"}), AllOf(Exits(1, "too untidy"), Exits(1, "pass --no-verify")));

  ann.does({"pass", "--no-verify"});

  expect_that_bob_gets_anns_work();
}

TEST_F(HandOver, RescuesWorkOnADetachedHead) {
  ann.git({"switch", "--detach"});
  const Answer refusal = ann.kata({"pass"});
  ASSERT_THAT(refusal, Exits(1, "run git switch"));

  const std::string remedy = refusal.err.substr(refusal.err.find("git switch"));
  EXPECT_THAT(ann.runs({"sh", "-c", first_line(remedy)}), Succeeds());

  expect_that_bob_gets_anns_work();
}

TEST_F(HandOver, LeavesAMergeInProgressAlone) {
  bob.writes("src/frame one.hpp", "// Bob's");
  ann.does({"pass"});
  bob.kata({"pass"});
  bob.runs({"git", "pull"});

  EXPECT_THAT(bob.kata({"pass"}), Exits(1, "git merge --abort"));
  EXPECT_THAT(bob.kata({"undo"}), Exits(1, "git merge --abort"));
  EXPECT_THAT(bob.reads("src/frame one.hpp"), HasSubstr("<<<<<<<"));
}

TEST_F(HandOver, WarnsASecondPairWithTheSameInitials) {
  EXPECT_THAT(Laptop("Abe").starts("bowling", {"--pair", "ab-cd", "--remote", room}),
              Exits(0, "Warning: ab-cd is already used by Ann and Bob"));
}

TEST_F(HandOver, JoinsAnAccentedNameWhateverItsCapitalsOnASecondExercise) {
  ann.moves_to(ann.home() / "second");
  bob.moves_to(bob.home() / "second");
  ann.starts("tennis/match", {"--pair", "Zoë-AB", "--remote", room});
  bob.starts("tennis/match", {"--pair", "zoë-ab", "--remote", room});
  ann.writes("src/frame one.hpp", "// Ann's");

  expect_that_bob_gets_anns_work();
}

}  // namespace
}  // namespace kata
