#include <gtest/gtest.h>

#include <vector>

#include "bowling_game.hpp"

namespace bowling {
namespace {

Game after(const std::vector<int>& rolls) {
  Game game;
  for (const int pins : rolls) game.roll(pins);
  return game;
}

TEST(Check, ScoresThePerfectGame) { EXPECT_EQ(after(std::vector<int>(12, 10)).score(), 300); }

}  // namespace
}  // namespace bowling
