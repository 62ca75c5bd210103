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

TEST(Check, AddsUpOpenFrames) {
  EXPECT_EQ(after(std::vector<int>(20, 0)).score(), 0);
  EXPECT_EQ(after(std::vector<int>(20, 1)).score(), 20);
  EXPECT_EQ(after(std::vector<int>(20, 4)).score(), 80);
}

TEST(Check, ScoresAnUnfinishedGame) {
  EXPECT_EQ(after({}).score(), 0);
  EXPECT_EQ(after({7}).score(), 7);
  EXPECT_EQ(after({2, 6, 9}).score(), 17);
}

}  // namespace
}  // namespace bowling
