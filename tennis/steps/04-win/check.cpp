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

TEST(Check, CallsTheWinner) {
  EXPECT_EQ(after("1111").call(), "Player 1 Won");
  EXPECT_EQ(after("11121").call(), "Player 1 Won");
  EXPECT_EQ(after("221111").call(), "Player 1 Won");
  EXPECT_EQ(after("2222").call(), "Player 2 Won");
  EXPECT_EQ(after("12222").call(), "Player 2 Won");
  EXPECT_EQ(after("222112").call(), "Player 2 Won");
}

TEST(Check, KnowsTheWinner) {
  EXPECT_TRUE(after("1111").winner() == Player::one);
  EXPECT_TRUE(after("121211").winner() == Player::one);
  EXPECT_TRUE(after("2222").winner() == Player::two);
  EXPECT_TRUE(after("112222").winner() == Player::two);
}

TEST(Check, HasNoWinnerBeforeTheFourthPoint) {
  for (const char* points : {"", "11", "111", "222", "12121", "1222"}) {
    EXPECT_FALSE(after(points).winner()) << points;
  }
}

}  // namespace
}  // namespace tennis
