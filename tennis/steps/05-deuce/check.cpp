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

TEST(Check, CallsDeuceHoweverItIsReached) {
  EXPECT_EQ(after("121212").call(), "Deuce");
  EXPECT_EQ(after("111222").call(), "Deuce");
  EXPECT_EQ(after("222111").call(), "Deuce");
}

TEST(Check, CallsNoDeuceEarlier) {
  EXPECT_EQ(after("1212").call(), "Thirty-all");
  EXPECT_EQ(after("12121").call(), "Forty-Thirty");
  EXPECT_EQ(after("12122").call(), "Thirty-Forty");
}

}  // namespace
}  // namespace tennis
