#include <gtest/gtest.h>

#include "tennis_game.hpp"

namespace tennis {
namespace {

TEST(TennisGame, StartsAtLoveAll) {
  const Game game;

  EXPECT_EQ(game.call(), "Love-all");
}

TEST(TennisGame, OnePointIsFifteen) {
  Game game;

  game.point_won_by(Player::one);

  EXPECT_EQ(game.call(), "Fifteen-Love");
}

TEST(TennisGame, TwoPointsAreThirty) {
  Game game;

  game.point_won_by(Player::one);
  game.point_won_by(Player::one);

  EXPECT_EQ(game.call(), "Thirty-Love");
}

TEST(TennisGame, ThreePointsAreForty) {
  Game game;

  game.point_won_by(Player::one);
  game.point_won_by(Player::one);
  game.point_won_by(Player::one);

  EXPECT_EQ(game.call(), "Forty-Love");
}

}  // namespace
}  // namespace tennis
