#include "pairing/room_sync.hpp"

#include "fakes/fake_laptop.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class WhileWatching : public OnTwoLaptops {
 protected:
  WhileWatching() {
    sync.visit({});
    host.pushes = host.fetches = 0;
  }

  RoomNews bob_watches_for(
      seconds duration, const std::function<void()>& each_second = [] {}) {
    RoomNews news;
    for (seconds passed{0}; passed < duration; ++passed) {
      each_second();
      time_passes(seconds(1));
      news = sync.visit({});
    }
    return news;
  }

  void bob_saves() {
    bob.disk.on_disk["src/frame.hpp"].text += "//\n";
    bob.tests();
    bob.clock.advance(-seconds(1));
  }

  RoomSync sync{bob.workspace, bob.room, RoomSync::usual_beat, 1};
};

TEST_F(WhileWatching, APassIsHeardOfWithinFiveSeconds) {
  ann.writes("src/frame.hpp", "// Ann's");
  ann.passes();

  EXPECT_TRUE(bob_watches_for(seconds(5)).partner_has_passed);
}

TEST_F(WhileWatching, ABusyLaptopPushesOnceInTenSeconds) {
  bob_watches_for(minutes(1), [&] { bob_saves(); });

  EXPECT_EQ(host.pushes, 6);
}

TEST_F(WhileWatching, AQuietLaptopPushesOnlyASignOfLifeEveryTwoMinutes) {
  bob_watches_for(minutes(4));

  EXPECT_EQ(host.pushes, 2);
}

TEST_F(WhileWatching, ASlowerBeatSlowsTheFetchesToo) {
  RoomSync slow(bob.workspace, bob.room, minutes(1), 1);

  for (int second = 0; second < 60; ++second, time_passes(seconds(1))) slow.visit({});

  EXPECT_EQ(host.fetches, 2);
}

TEST_F(WhileWatching, AHostThatIsDownIsAskedLessAndLess) {
  host.is_reachable = false;

  EXPECT_TRUE(bob_watches_for(minutes(5)).is_out_of_reach);
  EXPECT_LE(host.fetches, 10);
}

TEST_F(WhileWatching, AHostThatIsBackIsFoundAgain) {
  host.is_reachable = false;
  bob_watches_for(minutes(5));
  host.is_reachable = true;

  EXPECT_FALSE(bob_watches_for(seconds(80)).is_out_of_reach);
}

TEST_F(WhileWatching, AHostThatTakesNoJournalsIsOfferedOneOnce) {
  host.takes_journals = false;

  EXPECT_FALSE(bob_watches_for(minutes(1), [&] { bob_saves(); }).is_out_of_reach);
  EXPECT_EQ(host.pushes, 1);
}

TEST_F(WhileWatching, QuittingSendsTheLastRunWhateverThePace) {
  bob_saves();

  sync.say_goodbye({});

  EXPECT_EQ(host.journals.at("Bob").size(), bob.journal.own.size());
  EXPECT_FALSE(host.presences.at("Bob").is_watching);
}

TEST_F(WhileWatching, ASecondWatchPushesNothingUntilItIsTheOnlyOne) {
  sync.only_listen(true);
  bob_watches_for(minutes(1), [&] { bob_saves(); });
  EXPECT_EQ(host.pushes, 0);

  sync.only_listen(false);
  bob_watches_for(seconds(5));
  EXPECT_EQ(host.pushes, 1);
}

}  // namespace
}  // namespace kata
