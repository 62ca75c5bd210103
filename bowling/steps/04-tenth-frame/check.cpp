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

TEST(Check, CountsFillBallsOnce) {
  EXPECT_EQ(after_tenth({3, 7, 5}).score(), 15);
  EXPECT_EQ(after_tenth({3, 7, 10}).score(), 20);
  EXPECT_EQ(after_tenth({10, 4, 6}).score(), 20);
  EXPECT_EQ(after_tenth({10, 10, 3}).score(), 23);
  EXPECT_EQ(after(std::vector<int>(21, 5)).score(), 150);
}

TEST(Check, GivesAStrikeInTheNinthFrameTwoRolls) {
  std::vector<int> rolls(16, 0);
  rolls.insert(rolls.end(), {10, 10, 4, 1});

  EXPECT_EQ(after(rolls).score(), 39);
}

}  // namespace
}  // namespace bowling
