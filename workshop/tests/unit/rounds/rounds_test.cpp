#include "rounds/rounds.hpp"
#include "fakes/fake_laptop.hpp"
#include "fakes/fake_notice_board.hpp"
#include "pairing/pairing.hpp"
#include "review/review.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class Rounds : public OnTwoLaptops {
 protected:
  using Result = Announced::Result;

  Announced fay_announces(const Announcement& announcement) {
    return announce(announcement, fays_board, fays_clock);
  }
  void a_round_begins() {
    fay_announces({.announcer = "Fay", .exercise = "game", .time_left = minutes(25), .say = "No loops"});
  }

  void all_wait(Duration duration) {
    time_passes(duration);
    fays_clock.advance(duration);
    if (host.time) *host.time += duration;
  }

  Round heard() { return follower.look().value().round; }
  Duration left_for_ann() { return follower.look().value().left_at(ann.clock.now()); }
  FreshStart joins(FakeLaptop& laptop) {
    return start_afresh(laptop.workspace, laptop.room, heard(),
                        laptop.exercises.workspace_for(laptop.exercises.game));
  }

  FakeClock fays_clock;
  FakeNoticeBoard fays_board{host};
  FakeNoticeBoard anns_board{host};
  RoundFollower follower{anns_board, ann.clock};
};

TEST_F(Rounds, ALateLaptopWithAWrongClockGoesByTheRooms) {
  ann.clock.advance(minutes(10));
  a_round_begins();
  all_wait(minutes(5));

  EXPECT_EQ(left_for_ann(), minutes(20));
}

TEST_F(Rounds, InARoomWithNoClockAWatchingLaptopIsOffByOneLookAtMost) {
  host.time.reset();
  ann.clock.advance(minutes(10));
  follower.look();
  all_wait(seconds(10));
  a_round_begins();

  EXPECT_EQ(left_for_ann(), minutes(25) - seconds(10));
}

TEST_F(Rounds, ANewMessageLeavesTheClockAlone) {
  a_round_begins();
  all_wait(minutes(5));

  fay_announces({.announcer = "Fay", .say = "No ifs"});

  EXPECT_EQ(left_for_ann(), minutes(20));
  EXPECT_EQ(heard().say, "No ifs");
}

TEST_F(Rounds, NewMinutesCountFromNowAndLeaveTheMessage) {
  a_round_begins();
  all_wait(minutes(30));

  fay_announces({.announcer = "Fay", .time_left = minutes(5)});

  EXPECT_EQ(left_for_ann(), minutes(5));
  EXPECT_EQ(heard().say, "No loops");
}

TEST_F(Rounds, OneThatWasEndedGetsNoMoreTime) {
  a_round_begins();
  fay_announces({.announcer = "Fay", .ends_it = true});

  EXPECT_EQ(fay_announces({.announcer = "Fay", .time_left = minutes(5)}).result, Result::no_round);
  EXPECT_EQ(left_for_ann(), Duration(0));
}

TEST_F(Rounds, OneThatWasEndedGetsANewMessage) {
  a_round_begins();
  fay_announces({.announcer = "Fay", .ends_it = true});

  fay_announces({.announcer = "Fay", .say = "Lunch"});

  EXPECT_EQ(heard().say, "Lunch");
  EXPECT_TRUE(heard().was_ended);
}

TEST_F(Rounds, ARunBelongsToTheRoundThatItsWorkspaceHasJoined) {
  a_round_begins();
  follow_the_round(ann.workspace, heard());
  a_round_begins();

  follow_the_round(ann.workspace, heard());
  joins(bob);
  ann.tests();
  bob.tests();

  EXPECT_EQ(last_run(ann.journal.own)->round, 1);
  EXPECT_EQ(last_run(bob.journal.own)->round, 2);
}

TEST_F(Rounds, OfTwoFacilitatorsAtOnceTheFirstStands) {
  fays_board.before_posting = [&] {
    announce({.announcer = "Gus", .exercise = "other"}, anns_board, ann.clock);
  };

  const Announced fays = fay_announces({.announcer = "Fay", .exercise = "game"});

  EXPECT_EQ(fays.result, Result::another_was_first);
  EXPECT_EQ(fays.round.value().round.announcer, "Gus");
}

TEST_F(Rounds, ANewOneNamesTheOneThatItCutsShort) {
  a_round_begins();

  EXPECT_EQ(fay_announces({.announcer = "Gus", .exercise = "other"}).cut_short.value().round.announcer,
            "Fay");
}

TEST_F(Rounds, ADamagedOneCanBeReplacedButNotANewerOne) {
  host.rounds = {"round\n\n{\"format\":1}"};
  EXPECT_THAT(heard().problem, HasSubstr("damaged"));
  a_round_begins();

  host.rounds.emplace_back("round\n\n{\"format\":2}");
  EXPECT_THAT([&] { a_round_begins(); }, ThrowsMessage<Error>(HasSubstr("update kata")));
}

TEST_F(Rounds, AMessageIsOneLineOfText) {
  fay_announces({.announcer = "Fay", .exercise = "game", .say = "No\n\x1b[2Jloops"});

  EXPECT_EQ(heard().say, "No ?[2Jloops");
}

TEST_F(Rounds, TheFirstOfAnExerciseLeavesAWorkspaceAsItIs) {
  a_round_begins();

  EXPECT_FALSE(has_yet_to_join(ann.workspace, heard()));
}

TEST_F(Rounds, ASecondBeginsAfreshOnceAndKeepsBothPartnersWork) {
  const std::string starter = ann.reads("src/game.cpp");
  a_round_begins();
  ann.writes("src/game.cpp", "// Ann's");
  bob.writes("src/game.cpp", "// Bob's");
  a_round_begins();

  joins(ann);
  joins(bob);

  EXPECT_EQ(bob.reads("src/game.cpp"), starter);
  EXPECT_EQ(bob.branch.state().head, ann.branch.state().head);
  EXPECT_FALSE(has_yet_to_join(bob.workspace, heard()));
  EXPECT_TRUE(ann.can_recover("src/game.cpp", "// Ann's") && bob.can_recover("src/game.cpp", "// Bob's"));
}

TEST_F(Rounds, ALatePartnerJoinsTheNewRoundsWork) {
  a_round_begins();
  a_round_begins();
  joins(ann);
  ann.writes("src/game.cpp", "// Round 2");
  ann.passes();

  joins(bob);

  EXPECT_EQ(bob.reads("src/game.cpp"), "// Round 2");
}

TEST_F(Rounds, ARetrospectiveDoesNotBeginWithTheLastRoundsCodeBeingRemoved) {
  a_round_begins();
  ann.writes("src/frame.hpp", "// Round 1");
  ann.tests();
  a_round_begins();
  joins(ann);

  EXPECT_EQ(retrospectives_of(ann.workspace.manifest, ann.journal).back().edits.at(0).diff, "");
}

TEST(Carries, StaysInsideItsFolderAndItsLimits) {
  for (const char* path : {"../x", "a/../../x", "/etc/x", "a/.GIT/config"})
    EXPECT_TRUE(problem_with_round_files({{path}})) << path;
  EXPECT_TRUE(problem_with_round_files({{"large", std::size_t{21} << 20U}}));
  EXPECT_TRUE(problem_with_round_files(std::vector<Packed>(2001, {"many"})));
  EXPECT_FALSE(problem_with_round_files({{"game/..notes/.gitignore"}}));
}

TEST_F(Rounds, AreNotAnnouncedWithAFileThatNoLaptopWouldUnpack) {
  const Announcement announcement{"Fay", "shop", Round::Carries::folder, {{"../outside", {}}}};

  EXPECT_THAT([&] { fay_announces(announcement); }, ThrowsMessage<Error>(HasSubstr("../outside")));
  EXPECT_THAT(host.rounds, IsEmpty());
}

TEST_F(Rounds, AreNotAnnouncedWithSuchADownload) {
  const Announcement announcement{.announcer = "Fay", .exercise = "shop", .downloads = {{".git/config", {}}}};

  EXPECT_THAT([&] { fay_announces(announcement); }, ThrowsMessage<Error>(HasSubstr("what shop downloads")));
  EXPECT_THAT(host.rounds, IsEmpty());
}

}  // namespace
}  // namespace kata
