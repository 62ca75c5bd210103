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

TEST(Check, CallsThePointsOfPlayerTwo) {
  EXPECT_EQ(after("2").call(), "Love-Fifteen");
  EXPECT_EQ(after("22").call(), "Love-Thirty");
  EXPECT_EQ(after("222").call(), "Love-Forty");
}

TEST(Check, CallsPlayerOneFirstWhoeverLeads) {
  EXPECT_EQ(after("211").call(), "Thirty-Fifteen");
  EXPECT_EQ(after("122").call(), "Fifteen-Thirty");
  EXPECT_EQ(after("1121").call(), "Forty-Fifteen");
  EXPECT_EQ(after("2221").call(), "Fifteen-Forty");
  EXPECT_EQ(after("22111").call(), "Forty-Thirty");
  EXPECT_EQ(after("12122").call(), "Thirty-Forty");
}

}  // namespace
}  // namespace tennis
