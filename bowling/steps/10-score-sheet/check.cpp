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

Game after_tenth(std::vector<int> rolls) {
  rolls.insert(rolls.begin(), 18, 0);
  return after(rolls);
}

TEST(Check, ListsTheRollsInAFrame) {
  EXPECT_EQ(after({10, 2, 8, 5}).rolls_in(1), (std::vector<int>{10}));
  EXPECT_EQ(after({10, 2, 8, 5}).rolls_in(2), (std::vector<int>{2, 8}));
  EXPECT_EQ(after({10, 2, 8, 5}).rolls_in(3), (std::vector<int>{5}));
  EXPECT_EQ(after({10, 2, 8, 5}).rolls_in(4), (std::vector<int>{}));
  EXPECT_EQ(after_tenth({2, 8, 5}).rolls_in(10), (std::vector<int>{2, 8, 5}));
  EXPECT_EQ(after(std::vector<int>(12, 10)).rolls_in(10), (std::vector<int>{10, 10, 10}));
}

TEST(Check, KnowsWhenAFrameIsScored) {
  EXPECT_FALSE(after({}).is_scored(1));
  EXPECT_FALSE(after({2}).is_scored(1));
  EXPECT_TRUE(after({2, 7}).is_scored(1));
  EXPECT_FALSE(after({2, 8}).is_scored(1));
  EXPECT_TRUE(after({2, 8, 1}).is_scored(1));
  EXPECT_FALSE(after({10, 1}).is_scored(1));
  EXPECT_TRUE(after({10, 1, 1}).is_scored(1));
}

}  // namespace
}  // namespace bowling
