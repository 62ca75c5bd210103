#include <gtest/gtest.h>

#include <stdexcept>

#include "game_fixture.hpp"

namespace bowling {
namespace {

TEST_F(BowlingGame, TenPinsWithTheFirstRollAreAStrike) {
  roll({3, 4});
  roll_strike();

  EXPECT_TRUE(game.is_strike(2));
}

TEST_F(BowlingGame, TenPinsWithTheSecondRollAreNoStrike) {
  roll({0, 10});

  EXPECT_FALSE(game.is_strike(1));
}

TEST_F(BowlingGame, TenPinsWithTwoRollsAreASpare) {
  roll({3, 4});
  roll_spare();

  EXPECT_TRUE(game.is_spare(2));
}

TEST_F(BowlingGame, StrikeFollowedByAGutterBallIsNoSpare) {
  roll({10, 0});

  EXPECT_FALSE(game.is_spare(1));
}

TEST_F(BowlingGame, OpenFrameIsNeitherStrikeNorSpare) {
  roll({9, 0});

  EXPECT_FALSE(game.is_strike(1));
  EXPECT_FALSE(game.is_spare(1));
}

TEST_F(BowlingGame, UnfinishedFramesAreNeitherStrikeNorSpare) {
  game.roll(5);

  EXPECT_FALSE(game.is_spare(1));
  EXPECT_FALSE(game.is_strike(2));
}

TEST_F(BowlingGame, FramesAreNumberedFromOneToTen) {
  EXPECT_THROW(game.is_strike(0), std::out_of_range);
  EXPECT_THROW(game.is_spare(11), std::out_of_range);
}

TEST_F(BowlingGame, FrameThatDoesNotExistHasNoRunningTotal) {
  EXPECT_THROW(game.score(-1), std::out_of_range);
  EXPECT_THROW(game.score(11), std::out_of_range);
}

}  // namespace
}  // namespace bowling
