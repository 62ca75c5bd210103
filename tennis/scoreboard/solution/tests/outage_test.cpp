#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "umpire_fixture.hpp"

namespace tennis {
namespace {

using testing::_;
using testing::InSequence;
using testing::Return;
using testing::Throw;

using AnOutage = TheUmpire;

TEST_F(AnOutage, DoesNotStopPlay) {
  const InSequence in_order;
  EXPECT_CALL(display, show(_, _)).Times(4).WillRepeatedly(Throw(DisplayError()));
  EXPECT_CALL(display, show("1-0", "Fifteen-Love"));

  win_points(Player::one, 5);
}

TEST_F(AnOutage, IsAnnouncedOnlyOnce) {
  EXPECT_CALL(display, show(_, _)).WillRepeatedly(Throw(DisplayError()));
  EXPECT_CALL(announcer, announce("Please ignore the scoreboard"));

  win_points(Player::one, 3);
}

TEST_F(AnOutage, IsAnnouncedAgainOnceTheDisplayHasWorkedInBetween) {
  EXPECT_CALL(display, show(_, _))
      .WillOnce(Throw(DisplayError()))
      .WillOnce(Return())
      .WillOnce(Throw(DisplayError()));
  EXPECT_CALL(announcer, announce("Please ignore the scoreboard")).Times(2);

  win_points(Player::one, 3);
}

TEST_F(AnOutage, DoesNotSilenceTheGames) {
  EXPECT_CALL(display, show(_, _)).WillRepeatedly(Throw(DisplayError()));
  EXPECT_CALL(announcer, announce("Please ignore the scoreboard"));
  EXPECT_CALL(announcer, announce("Game, player 1"));

  win_points(Player::one, 4);
}

}  // namespace
}  // namespace tennis
