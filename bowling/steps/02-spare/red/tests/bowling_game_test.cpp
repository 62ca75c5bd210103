#include <gtest/gtest.h>

#include "game_fixture.hpp"

namespace bowling {
namespace {

TEST_F(BowlingGame, GutterGameScoresZero) {
  roll_many(20, 0);

  EXPECT_EQ(game.score(), 0);
}

TEST_F(BowlingGame, AllOnesScoreTwenty) {
  roll_many(20, 1);

  EXPECT_EQ(game.score(), 20);
}

TEST_F(BowlingGame, UnfinishedGameScoresThePinsSoFar) {
  roll({3, 4, 5});

  EXPECT_EQ(game.score(), 12);
}

TEST_F(BowlingGame, SpareEarnsTheNextRollAsBonus) {
  roll_spare();
  roll({3, 4});

  EXPECT_EQ(game.score(), (10 + 3) + (3 + 4));
}

TEST_F(BowlingGame, SpareScoresTenUntilItsBonusIsRolled) {
  roll_spare();

  EXPECT_EQ(game.score(), 10);
}

TEST_F(BowlingGame, TenPinsAcrossTwoFramesAreNoSpare) {
  roll({1, 6});
  roll({4, 2});

  EXPECT_EQ(game.score(), (1 + 6) + (4 + 2));
}

}  // namespace
}  // namespace bowling
