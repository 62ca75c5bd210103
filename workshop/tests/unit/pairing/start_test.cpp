#include "pairing/pairing.hpp"

#include "fakes/fake_laptop.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class Starting : public testing::Test {
 protected:
  FakeHost host;
  const Pairing ab_cd{"ab-cd", host.address};
  FakeLaptop ann{host, "Ann"};
  FakeLaptop bob{host, "Bob"};
};

TEST_F(Starting, CommitsTheStarterOnThePairsBranch) {
  ann.starts({"ab-cd"});

  EXPECT_EQ(ann.branch.state().name, "pair/ab-cd/game");
  EXPECT_EQ(without(ann.branch.committed(), {Manifest::path}), ann.exercises.game.starter);
}

TEST_F(Starting, JoinsThePartnerWhoWasFirstWhateverTheCapitals) {
  ann.starts({"AB-cd", host.address});
  ann.writes("src/frame.hpp", "// Ann's");
  ann.passes();

  EXPECT_TRUE(bob.starts(ab_cd).joined_partner);
  EXPECT_EQ(bob.disk.files(), ann.disk.files());
}

TEST_F(Starting, WarnsAThirdPersonWithTheSameInitials) {
  ann.starts(ab_cd);

  EXPECT_FALSE(bob.starts(ab_cd).name_is_taken);
  EXPECT_TRUE(FakeLaptop(host, "Abe").starts(ab_cd).name_is_taken);
}

TEST_F(Starting, WorksWithoutTheRoomAndMeetsThePartnerLater) {
  host.is_reachable = false;
  EXPECT_NE(ann.starts(ab_cd).trouble, "");

  host.is_reachable = true;
  bob.starts(ab_cd);
  ann.writes("src/frame.hpp", "// Ann's");
  EXPECT_EQ(ann.passes().result, Passed::Result::delivered);
}

TEST_F(Starting, NeverReplacesARoomThatWorksWithAMistypedOne) {
  ann.starts(ab_cd);

  ann.starts({"ab-cd", "rom.git"});

  EXPECT_EQ(ann.room.address(), host.address);
}

TEST_F(Starting, ReplacesAMistypedRoomWithOneThatWorks) {
  ann.starts({"ab-cd", "rom.git"});

  EXPECT_TRUE(ann.starts(ab_cd).met_the_room);
}

TEST_F(Starting, KeepsTheJournalFromTheRoomWhenAskedTo) {
  ann.starts({.pair = "ab-cd", .remote = host.address, .shares_journal = false});
  ann.tests();
  ann.passes();

  EXPECT_TRUE(host.journals.empty());
}

TEST_F(Starting, InACloneOfAStarterKeepsItsEditsAndNeverCommitsToIt) {
  const std::string starter =
      ann.branch.store({{"Start game\n", ann.exercises.workspace_for(ann.exercises.game)}}, "");
  ann.branch.switch_to("starter/game", starter);
  ann.writes("src/frame.hpp", "// Ann's");

  ann.starts(ab_cd);

  EXPECT_TRUE(ann.branch.committed().contains("src/frame.hpp"));
  EXPECT_EQ(host.branches.at("pair/ab-cd/game"), starter) << "Only a pass sends work";
  EXPECT_EQ(ann.branch.branches.at("starter/game"), starter);
}

}  // namespace
}  // namespace kata
