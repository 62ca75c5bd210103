#include <gtest/gtest.h>

#include "bowling_game.hpp"

namespace bowling {
namespace {

TEST(BowlingGame, GutterGameScoresZero) {
  Game game;

  for (int count = 0; count < 20; ++count) game.roll(0);

  EXPECT_EQ(game.score(), 0);
}

}  // namespace
}  // namespace bowling
