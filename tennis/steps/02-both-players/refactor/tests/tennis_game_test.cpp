#include <gtest/gtest.h>

#include <algorithm>

#include "tennis_game.hpp"

namespace tennis {
namespace {

class TennisGame : public testing::Test {
 protected:
  // The players take turns for as long as they can, so that nobody wins on the way.
  void reach(int points_one, int points_two) {
    for (int point = 0; point < std::max(points_one, points_two); ++point) {
      if (point < points_one) game.point_won_by(Player::one);
      if (point < points_two) game.point_won_by(Player::two);
    }
  }

  Game game;
};

TEST_F(TennisGame, StartsAtLoveAll) { EXPECT_EQ(game.call(), "Love-all"); }

TEST_F(TennisGame, OnePointIsFifteen) {
  reach(1, 0);

  EXPECT_EQ(game.call(), "Fifteen-Love");
}

TEST_F(TennisGame, TwoPointsAreThirty) {
  reach(2, 0);

  EXPECT_EQ(game.call(), "Thirty-Love");
}

TEST_F(TennisGame, ThreePointsAreForty) {
  reach(3, 0);

  EXPECT_EQ(game.call(), "Forty-Love");
}

TEST_F(TennisGame, PlayerTwoScoresToo) {
  reach(0, 1);

  EXPECT_EQ(game.call(), "Love-Fifteen");
}

TEST_F(TennisGame, PlayerOneIsCalledFirstEvenWhenBehind) {
  reach(1, 3);

  EXPECT_EQ(game.call(), "Fifteen-Forty");
}

}  // namespace
}  // namespace tennis
