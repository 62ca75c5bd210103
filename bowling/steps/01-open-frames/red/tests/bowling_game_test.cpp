#include <gtest/gtest.h>

#include "bowling_game.hpp"

namespace bowling {
namespace {

TEST(BowlingGame, GutterGameScoresZero) {
  Game game;

  for (int count = 0; count < 20; ++count) game.roll(0);

  EXPECT_EQ(game.score(), 0);
}

TEST(BowlingGame, AllOnesScoreTwenty) {
  Game game;

  for (int count = 0; count < 20; ++count) game.roll(1);

  EXPECT_EQ(game.score(), 20);
}

TEST(BowlingGame, UnfinishedGameScoresThePinsSoFar) {
  Game game;

  game.roll(3);
  game.roll(4);
  game.roll(5);

  EXPECT_EQ(game.score(), 12);
}

}  // namespace
}  // namespace bowling
