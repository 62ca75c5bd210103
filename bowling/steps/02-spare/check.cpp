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

TEST(Check, GivesASpareTheNextRoll) {
  EXPECT_EQ(after({7, 3, 4, 2}).score(), 20);
  EXPECT_EQ(after({1, 2, 5, 5, 8, 2, 1}).score(), 33);
  EXPECT_EQ(after({9, 1, 0, 5}).score(), 15);
}

TEST(Check, ScoresASpareThatAwaitsItsBonus) { EXPECT_EQ(after({2, 8}).score(), 10); }

TEST(Check, SeesNoSpareAcrossTwoFrames) { EXPECT_EQ(after({2, 7, 3, 4}).score(), 16); }

}  // namespace
}  // namespace bowling
