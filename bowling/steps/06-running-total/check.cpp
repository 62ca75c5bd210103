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

TEST(Check, TotalsTheFirstFrames) {
  EXPECT_EQ(after({10, 7, 3, 4, 2}).score(0), 0);
  EXPECT_EQ(after({10, 7, 3, 4, 2}).score(1), 20);
  EXPECT_EQ(after({10, 7, 3, 4, 2}).score(2), 34);
  EXPECT_EQ(after({10, 7, 3, 4, 2}).score(3), 40);
  EXPECT_EQ(after({10, 7, 3, 4, 2}).score(8), 40);
}

TEST(Check, TotalsAPerfectGame) {
  EXPECT_EQ(after(std::vector<int>(12, 10)).score(9), 270);
  EXPECT_EQ(after(std::vector<int>(12, 10)).score(10), 300);
}

}  // namespace
}  // namespace bowling
