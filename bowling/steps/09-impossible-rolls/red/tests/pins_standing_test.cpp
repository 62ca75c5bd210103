#include <gtest/gtest.h>

#include <stdexcept>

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

TEST_F(BowlingGame, FillBallAfterTwoStrikesHasAFullRack) {
  reach_frame(10);
  roll({10, 10});

  EXPECT_EQ(game.pins_standing(), 10);
}

TEST_F(BowlingGame, NoPinsStandOnceTheGameIsOver) {
  roll_many(20, 1);

  EXPECT_EQ(game.pins_standing(), 0);
}

TEST_F(BowlingGame, NegativeRollIsRefused) { EXPECT_THROW(game.roll(-1), std::invalid_argument); }

TEST_F(BowlingGame, RollOfElevenIsRefused) { EXPECT_THROW(game.roll(11), std::invalid_argument); }

TEST_F(BowlingGame, ElevenPinsInOneFrameAreRefused) {
  game.roll(5);

  EXPECT_THROW(game.roll(6), std::invalid_argument);
}

TEST_F(BowlingGame, SecondFillBallHasOnlyThePinsThatTheFirstLeft) {
  reach_frame(10);
  roll({10, 5});

  EXPECT_THROW(game.roll(6), std::invalid_argument);
}

TEST_F(BowlingGame, FillBallOfElevenIsRefused) {
  reach_frame(10);
  roll({10, 10});

  EXPECT_THROW(game.roll(11), std::invalid_argument);
}

TEST_F(BowlingGame, ImpossibleRollLeavesTheGameAsItWas) {
  roll({10, 5});

  EXPECT_THROW(game.roll(6), std::invalid_argument);
  EXPECT_EQ(game.pins_standing(), 5);
  EXPECT_EQ(game.score(), (10 + 5) + 5);
}

}  // namespace
}  // namespace bowling
