#include <gtest/gtest.h>

#include "game_fixture.hpp"

namespace bowling {
namespace {

TEST_F(BowlingGame, StartsWithTenPinsStanding) { EXPECT_EQ(game.pins_standing(), 10); }

TEST_F(BowlingGame, FirstRollLeavesTheOtherPinsStanding) {
  game.roll(3);

  EXPECT_EQ(game.pins_standing(), 7);
}

TEST_F(BowlingGame, NewFrameHasAFullRack) {
  roll({3, 4});

  EXPECT_EQ(game.pins_standing(), 10);
}

TEST_F(BowlingGame, FillBallAfterASpareHasAFullRack) {
  reach_frame(10);
  roll_spare();

  EXPECT_EQ(game.pins_standing(), 10);
}

TEST_F(BowlingGame, SecondFillBallHasOnlyThePinsThatTheFirstLeft) {
  reach_frame(10);
  roll({10, 3});

  EXPECT_EQ(game.pins_standing(), 7);
}

TEST_F(BowlingGame, NoPinsStandOnceTheGameIsOver) {
  roll_many(20, 1);

  EXPECT_EQ(game.pins_standing(), 0);
}

}  // namespace
}  // namespace bowling
