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

TEST(Check, GivesAStrikeTheNextTwoRolls) {
  EXPECT_EQ(after({10, 2, 5, 1, 1}).score(), 26);
  EXPECT_EQ(after({10, 0, 5, 1, 1}).score(), 22);
  EXPECT_EQ(after({10, 10, 10, 3, 1}).score(), 71);
}

TEST(Check, MixesStrikesAndSpares) {
  EXPECT_EQ(after({10, 7, 3, 10, 1, 2}).score(), 56);
  EXPECT_EQ(after({0, 10, 2, 5}).score(), 19);
}

TEST(Check, ScoresAStrikeThatAwaitsItsBonus) {
  EXPECT_EQ(after({10}).score(), 10);
  EXPECT_EQ(after({10, 4}).score(), 18);
  EXPECT_EQ(after({10, 10}).score(), 30);
}

}  // namespace
}  // namespace bowling
