#include "fakes/fake_laptop.hpp"
#include "pairing/pairing.hpp"
#include "unit/vocabulary.hpp"
#include "workspace/workspace.hpp"

namespace kata {
namespace {

class HandOver : public OnTwoLaptops {
 protected:
  HandOver() { ann.writes("src/frame.hpp", "// Ann's"); }

  std::string refusal_of_anns_pass() {
    return refusal_of([&] { ann.passes(); });
  }
};

TEST_F(HandOver, BringsThePartnerTheWorkGreenOrRed) {
  ann.adds_test_of("spares");
  ann.tests();

  ann.passes();
  bob.takes();

  EXPECT_EQ(bob.disk.files(), ann.disk.files());
  EXPECT_THAT(bob.branch.last_message(), StartsWith("Pass on red: 1 failed, 1 passed"));
}

TEST_F(HandOver, DoesNotClaimAVerdictForCodeThatWasEditedSince) {
  ann.tests();
  ann.keeps_rule("spares");

  ann.passes();

  EXPECT_EQ(ann.branch.last_message(), "Pass, untested\n");
}

TEST_F(HandOver, PushesCommitsThatWereMadeByHand) {
  ann.branch.commit("By hand", Hooks::run, nullptr);

  EXPECT_EQ(ann.passes().result, Passed::Result::delivered);
}

TEST_F(HandOver, HasNothingToTakeBeforeAPass) { EXPECT_EQ(bob.takes().result, Taken::Result::nothing_new); }

TEST_F(HandOver, KeepsBothPartnersWorkWhenTheyEditedAtOnce) {
  bob.writes("src/rack.hpp", "// Bob's");

  ann.passes();
  bob.takes();

  EXPECT_EQ(bob.reads("src/frame.hpp") + bob.reads("src/rack.hpp"), "// Ann's// Bob's");
}

TEST_F(HandOver, PutsTheTakersSideOfAClashOnARescueBranch) {
  bob.writes("src/frame.hpp", "// Bob's");
  ann.passes();

  const std::string rescued = bob.branch.branches.at(bob.takes().rescue_branch);

  EXPECT_EQ(bob.reads("src/frame.hpp"), "// Ann's");
  EXPECT_EQ(bob.branch.files_at(rescued).at("src/frame.hpp").text, "// Bob's");
}

TEST_F(HandOver, TellsTheLaterOfTwoWhoPassToTakeFirst) {
  bob.writes("src/rack.hpp", "// Bob's");
  ann.passes();

  EXPECT_EQ(bob.passes().result, Passed::Result::partner_was_first);
  bob.takes();
  EXPECT_EQ(bob.passes().result, Passed::Result::delivered);
}

TEST_F(HandOver, IsNeverRevertedByTheTakersUndo) {
  bob.tests();
  ann.passes();
  bob.takes();
  bob.writes("src/frame.hpp", "// spoilt");

  undo(bob.workspace, std::nullopt);

  EXPECT_EQ(bob.reads("src/frame.hpp"), "// Ann's");
}

TEST_F(HandOver, CanBeRepeatedOnceTheRoomIsBack) {
  host.is_reachable = false;
  EXPECT_EQ(ann.passes().result, Passed::Result::room_out_of_reach);
  EXPECT_EQ(bob.takes().result, Taken::Result::room_out_of_reach);

  host.is_reachable = true;
  ann.passes();
  EXPECT_EQ(bob.takes().result, Taken::Result::taken);
}

TEST_F(HandOver, WorksOnAHostThatTakesNoJournalsAndSaysSoOnce) {
  host.takes_journals = false;

  EXPECT_TRUE(ann.passes().journal_was_refused);
  EXPECT_FALSE(ann.passes().journal_was_refused);
  EXPECT_TRUE(bob.takes().brought_news());
}

TEST_F(HandOver, NamesCodeThatGitIgnores) {
  ann.disk.ignored = {"src/frame.hpp"};

  EXPECT_EQ(ann.passes().left_behind, Paths{"src/frame.hpp"});
}

TEST_F(HandOver, TakesNothingOverASaveThatHasJustLanded) {
  ann.passes();
  bob.disk.before_replacing = [&] { bob.writes("src/frame.hpp", "// Bob's"); };

  EXPECT_THAT(refusal_of([&] { bob.takes(); }), HasSubstr("was saved just now"));
  EXPECT_EQ(bob.takes().clashes, Paths{"src/frame.hpp"});
}

TEST_F(HandOver, RespectsAHookUnlessToldToSkipIt) {
  ann.branch.hooks_complaint = "Too untidy.";

  EXPECT_THAT(refusal_of_anns_pass(), HasSubstr("pass --no-verify"));
  EXPECT_TRUE(pass(ann.workspace, ann.room, Hooks::skip).was_pushed());
}

TEST_F(HandOver, CommitsNothingToAnotherBranch) {
  ann.branch.switch_to("a;b", "");

  EXPECT_THAT(refusal_of_anns_pass(), HasSubstr("git switch --merge pair/ab-cd/game && git merge 'a;b'"));
}

TEST_F(HandOver, CommitsNothingToAStarterBranch) {
  ann.branch.switch_to("starter/game", "");

  EXPECT_THAT(refusal_of_anns_pass(), HasSubstr("start --here --pair"));
}

TEST_F(HandOver, RescuesWorkOnADetachedHead) {
  ann.branch.switch_to("", "");

  EXPECT_THAT(refusal_of_anns_pass(), HasSubstr("your work is on rescue/"));
  EXPECT_EQ(ann.branch.branches.at("rescue/ab-cd-" + ann.branch.head().substr(0, 7)), ann.branch.head());
}

TEST_F(OnOneLaptop, APassCommitsAndStartsTheNextTurn) {
  ann.writes("src/frame.hpp", "// Ann's");
  time_left_in_turn(minutes(4), ann.notes, ann.clock);
  ann.clock.advance(minutes(5));

  ann.passes();

  EXPECT_FALSE(ann.branch.state().has_changes);
  EXPECT_EQ(time_left_in_turn(minutes(4), ann.notes, ann.clock), minutes(4));
}

}  // namespace
}  // namespace kata
