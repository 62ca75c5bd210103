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

TEST_F(BowlingGame, SpareInALaterFrameEarnsABonusToo) {
  roll({1, 2});
  roll({7, 3});
  roll({5, 1});

  EXPECT_EQ(game.score(), (1 + 2) + (10 + 5) + (5 + 1));
}

TEST_F(BowlingGame, StrikeEarnsTheNextTwoRollsAsBonus) {
  roll_strike();
  roll({3, 4});
  roll({2, 1});

  EXPECT_EQ(game.score(), (10 + 3 + 4) + (3 + 4) + (2 + 1));
}

TEST_F(BowlingGame, BonusesCountAsFarAsTheyAreKnown) {
  roll_spare();
  EXPECT_EQ(game.score(), 10);

  roll_strike();
  game.roll(3);
  EXPECT_EQ(game.score(), (10 + 10) + (10 + 3) + 3);
}

TEST_F(BowlingGame, FillBallAfterASpareCountsOnce) {
  reach_frame(10);
  roll_spare();
  game.roll(7);

  EXPECT_EQ(game.score(), 10 + 7);
}

TEST_F(BowlingGame, PerfectGameScoresThreeHundred) {
  roll_many(12, 10);

  EXPECT_EQ(game.score(), 300);
}

TEST_F(BowlingGame, MixedGameScoresEveryFrameWithItsBonus) {
  roll({3, 4, 6, 4, 5, 2, 10, 10, 4, 2, 0, 10, 0, 8, 10, 7, 3, 9});

  EXPECT_EQ(game.score(), 7 + 15 + 7 + 24 + 16 + 6 + 10 + 8 + 20 + 19);
}

}  // namespace
}  // namespace bowling
