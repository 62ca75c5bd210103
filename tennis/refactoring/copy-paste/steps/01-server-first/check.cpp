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

TEST(Check, CallsTheServersPointsFirst) {
  EXPECT_EQ(after("1").call(Player::one), "Fifteen-Love");
  EXPECT_EQ(after("1").call(Player::two), "Love-Fifteen");
  EXPECT_EQ(after("11222").call(Player::one), "Thirty-Forty");
  EXPECT_EQ(after("11222").call(Player::two), "Forty-Thirty");
}

TEST(Check, LevelScoresDoNotDependOnTheServer) {
  EXPECT_EQ(after("12").call(Player::two), "Fifteen-all");
  EXPECT_EQ(after("111222").call(Player::two), "Deuce");
}

TEST(Check, ThePlayersKeepTheirNumbersAndNames) {
  EXPECT_EQ(after("1112221").call(Player::two), "Advantage player 1");
  EXPECT_EQ(after("2222").call(Player::two), "Player 2 Won");
  EXPECT_EQ(after("1112222", Game("Ann", "Bob")).call(Player::two), "Advantage Bob");
  EXPECT_EQ(after("1111", Game("Ann", "Bob")).call(Player::two), "Ann Won");
}

TEST(Check, PlayerOneComesFirstWhenNoServerIsGiven) { EXPECT_EQ(after("2").call(), "Love-Fifteen"); }

}  // namespace
}  // namespace tennis
