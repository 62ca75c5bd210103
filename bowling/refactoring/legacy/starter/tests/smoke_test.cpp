#include <gtest/gtest.h>

#include "bowling_game.hpp"

namespace bowling {
namespace {

TEST(Smoke, AGameCanBePlayed) {
  Game game;

  for (int count = 0; count < 20; ++count) game.roll(1);

  EXPECT_GT(game.score(), 0);
}

}  // namespace
}  // namespace bowling
