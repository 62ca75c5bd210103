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

TEST(Check, KnowsThePinsStanding) {
  EXPECT_EQ(after({}).pins_standing(), 10);
  EXPECT_EQ(after({8}).pins_standing(), 2);
  EXPECT_EQ(after({8, 1}).pins_standing(), 10);
  EXPECT_EQ(after({10}).pins_standing(), 10);
  EXPECT_EQ(after_tenth({10, 3}).pins_standing(), 7);
  EXPECT_EQ(after_tenth({3, 7}).pins_standing(), 10);
  EXPECT_EQ(after_tenth({10, 10}).pins_standing(), 10);
  EXPECT_EQ(after_tenth({3, 4}).pins_standing(), 0);
}

TEST(Check, RefusesImpossibleRolls) {
  EXPECT_THROW(after({}).roll(-1), std::invalid_argument);
  EXPECT_THROW(after({}).roll(11), std::invalid_argument);
  EXPECT_THROW(after({8}).roll(3), std::invalid_argument);
  EXPECT_THROW(after_tenth({10, 5}).roll(6), std::invalid_argument);
  EXPECT_THROW(after_tenth({10, 10}).roll(11), std::invalid_argument);
}

TEST(Check, LeavesTheGameAsItWas) {
  Game game = after({10, 8});

  EXPECT_THROW(game.roll(3), std::invalid_argument);
  game.roll(2);

  EXPECT_EQ(game.score(), 30);
}

}  // namespace
}  // namespace bowling
