#include <gtest/gtest.h>

#include <stdexcept>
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

TEST(Check, KnowsAStrike) {
  EXPECT_TRUE(after({10, 2, 3, 10}).is_strike(3));
  EXPECT_TRUE(after_tenth({10, 2, 8}).is_strike(10));
  EXPECT_FALSE(after({0, 10}).is_strike(1));
  EXPECT_FALSE(after({10}).is_strike(2));
}

TEST(Check, KnowsASpare) {
  EXPECT_TRUE(after({10, 2, 8}).is_spare(2));
  EXPECT_TRUE(after({0, 10}).is_spare(1));
  EXPECT_FALSE(after({10, 0}).is_spare(1));
  EXPECT_FALSE(after({4, 5}).is_spare(1));
  EXPECT_FALSE(after({4}).is_spare(1));
}

TEST(Check, RefusesFramesThatDoNotExist) {
  EXPECT_THROW(after({}).is_strike(0), std::out_of_range);
  EXPECT_THROW(after({}).is_strike(11), std::out_of_range);
  EXPECT_THROW(after({}).is_spare(0), std::out_of_range);
  EXPECT_THROW(after({}).is_spare(11), std::out_of_range);
  EXPECT_THROW(after({}).score(11), std::out_of_range);
}

}  // namespace
}  // namespace bowling
