#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "tennis_game.hpp"

namespace tennis {
namespace {

// Each character names the winner of one point.
Game after(const std::string& points, Game game = Game()) {
  for (const char point : points) game.point_won_by(point == '1' ? Player::one : Player::two);
  return game;
}

void expect_over(const std::string& points, const std::string& call) {
  Game game;
  for (const char point : points) game.point_won_by(point == '1' ? Player::one : Player::two);
  for (const Player player : {Player::one, Player::two, Player::two, Player::one, Player::one}) {
    EXPECT_THROW(game.point_won_by(player), std::logic_error) << points;
    EXPECT_EQ(game.call(), call) << points;
  }
}

TEST(Check, RefusesEveryPointAfterTheEnd) {
  expect_over("1111", "Player 1 Won");
  expect_over("112222", "Player 2 Won");
  expect_over("1212121211", "Player 1 Won");
  expect_over("12121222", "Player 2 Won");
}

TEST(Check, StillAcceptsAPointAtAdvantage) { EXPECT_EQ(after("12121212").call(), "Deuce"); }

}  // namespace
}  // namespace tennis
