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

TEST(Check, CallsTheAdvantage) {
  EXPECT_EQ(after("1212121").call(), "Advantage player 1");
  EXPECT_EQ(after("2221111").call(), "Advantage player 1");
  EXPECT_EQ(after("1212122").call(), "Advantage player 2");
  EXPECT_EQ(after("1112222").call(), "Advantage player 2");
}

TEST(Check, CallsAWinFromTheAdvantage) {
  EXPECT_EQ(after("12121211").call(), "Player 1 Won");
  EXPECT_EQ(after("12121222").call(), "Player 2 Won");
}

TEST(Check, NeedsALeadOfTwoForAWinner) {
  EXPECT_FALSE(after("1212121").winner());
  EXPECT_FALSE(after("1212122").winner());
  EXPECT_TRUE(after("12121211").winner() == Player::one);
  EXPECT_TRUE(after("12121222").winner() == Player::two);
}

}  // namespace
}  // namespace tennis
