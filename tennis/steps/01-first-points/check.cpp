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

TEST(Check, CallsThePointsOfPlayerOne) {
  EXPECT_EQ(after("").call(), "Love-all");
  EXPECT_EQ(after("1").call(), "Fifteen-Love");
  EXPECT_EQ(after("11").call(), "Thirty-Love");
  EXPECT_EQ(after("111").call(), "Forty-Love");
}

}  // namespace
}  // namespace tennis
