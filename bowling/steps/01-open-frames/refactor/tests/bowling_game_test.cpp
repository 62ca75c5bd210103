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

}  // namespace
}  // namespace bowling
