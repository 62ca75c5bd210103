#include <gtest/gtest.h>

#include <string>

#include "tennis_game.hpp"

namespace tennis {
namespace {

// Each character names the winner of one point.
Game after(const std::string& points, Game game = Game()) {
  for (const char point : points) game.point_won_by(point == '1' ? Player::one : Player::two);
  return game;
}

TEST(Check, CallsLevelScores) {
  EXPECT_EQ(after("").call(), "Love-all");
  EXPECT_EQ(after("12").call(), "Fifteen-all");
  EXPECT_EQ(after("21").call(), "Fifteen-all");
  EXPECT_EQ(after("1122").call(), "Thirty-all");
  EXPECT_EQ(after("2121").call(), "Thirty-all");
}

}  // namespace
}  // namespace tennis
