#include "contract/rigs.hpp"
#include "workspace/workspace.hpp"

namespace kata {
namespace {

class ARoom : public WorkspaceContract {
 protected:
  using Delivery = Room::Delivery;

  Room::Pushed commits_and_pushes(Seat& seat, const std::string& text) {
    seat.saves("src/frame.hpp", text);
    seat.branch_writer().commit(text, Hooks::run, nullptr);
    Change(seat.workspace()).note({.event = Event::pass}, {});
    return seat.room().push(pair, "HEAD", Hooks::run);
  }

  Seat& bob = rig->seat(1);
};

TEST_P(ARoom, BringsOnePartnerWhatTheOtherPushed) {
  EXPECT_EQ(commits_and_pushes(ann, "Ann's").branch, Delivery::delivered);
  EXPECT_EQ(bob.room().fetch(pair, {}), anns.branch.state().head);
}

TEST_P(ARoom, KnowsWhenThereIsNothingNew) {
  EXPECT_EQ(ann.room().push(pair, "HEAD", Hooks::run).branch, Delivery::up_to_date);
}

TEST_P(ARoom, TurnsAwayThePartnerWhoWasLater) {
  commits_and_pushes(ann, "Ann's");

  EXPECT_EQ(commits_and_pushes(bob, "Bob's").branch, Delivery::behind);
}

TEST_P(ARoom, KnowsItsPairsAndTheirExercises) {
  EXPECT_EQ(ann.room().pairs_at(ann.room().address(), "game"), Names{"ab-cd"});
  EXPECT_EQ(bob.room().exercises_of("ab-cd"), Names{"game"});
  EXPECT_EQ(ann.room().fetch({"another", "ab-cd"}, {}), std::nullopt);
}

TEST_P(ARoom, MayTakeBranchesAlone) {
  rig->refuse_journals();

  const Room::Pushed pushed = commits_and_pushes(ann, "Ann's");

  EXPECT_EQ(pushed.branch, Delivery::delivered);
  EXPECT_TRUE(pushed.journal_was_refused);
}

TEST_P(ARoom, ThatIsOutOfReachSaysSo) {
  rig->unplug_the_room();

  EXPECT_THROW(ann.room().fetch(pair, {}), RoomTrouble);
  EXPECT_THROW(ann.room().push(pair, "HEAD", Hooks::run), RoomTrouble);
  EXPECT_TRUE(ann.room().has_ever_answered());
}

INSTANTIATE_CONTRACT(ARoom);

class ARoomReader : public WorkspaceContract {
 protected:
  RoomReader& room_reader = rig->room_reader();
};

TEST_P(ARoomReader, HasOneReportForEachCloneHoweverOftenItPushes) {
  rig->seat(1);
  Change(anns).note({.event = Event::undo}, {});
  ann.room().push_journal(pair, std::nullopt, {});

  room_reader.refresh();

  EXPECT_EQ(room_reader.reports().size(), 2U);
  EXPECT_EQ(room_reader.journals_of(pair, 1).size(), 2U);
}

TEST_P(ARoomReader, KnowsWhoIsWatching) {
  ann.room().push_journal(pair, Presence{anns.clock.now(), true}, {});

  room_reader.refresh();

  EXPECT_TRUE(room_reader.reports().at(0).presence.value().is_watching);
}

TEST_P(ARoomReader, SeesTheSameUntilThereIsNews) {
  const auto runs_seen = [&] {
    room_reader.refresh();
    return status_of(room_reader.reports().at(0).latest).runs;
  };
  Change(anns).note({.run = {.cause = Cause::failed}}, {});
  EXPECT_EQ(runs_seen(), 0);

  ann.room().push_journal(pair, std::nullopt, {});

  EXPECT_EQ(runs_seen(), 1);
  EXPECT_EQ(runs_seen(), 1);
}

TEST_P(ARoomReader, KeepsWhatItHeardWhenTheRoomIsOutOfReach) {
  room_reader.refresh();
  rig->unplug_the_room();

  EXPECT_THROW(room_reader.refresh(), RoomTrouble);
  EXPECT_EQ(room_reader.files_at(room_reader.journals_of(pair, 1).at(0).at(0).commit), anns.disk.files());
}

INSTANTIATE_CONTRACT(ARoomReader);

}  // namespace
}  // namespace kata
