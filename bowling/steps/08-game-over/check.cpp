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

TEST(Check, GoesOnWhileRollsAreDue) {
  EXPECT_FALSE(after({}).is_over());
  EXPECT_FALSE(after_tenth({4}).is_over());
  EXPECT_FALSE(after_tenth({4, 6}).is_over());
  EXPECT_FALSE(after_tenth({10, 0}).is_over());
  EXPECT_FALSE(after(std::vector<int>(11, 10)).is_over());
}

TEST(Check, EndsWithTheLastRoll) {
  EXPECT_TRUE(after_tenth({4, 5}).is_over());
  EXPECT_TRUE(after_tenth({4, 6, 10}).is_over());
  EXPECT_TRUE(after_tenth({10, 0, 0}).is_over());
  EXPECT_TRUE(after(std::vector<int>(12, 10)).is_over());
}

TEST(Check, RefusesARollAfterTheEnd) {
  Game game = after_tenth({4, 5});

  EXPECT_THROW(game.roll(0), std::logic_error);
  EXPECT_THROW(game.roll(1), std::logic_error);
  EXPECT_EQ(game.score(), 9);
}

}  // namespace
}  // namespace bowling
