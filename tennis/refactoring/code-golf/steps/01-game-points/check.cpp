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

void expect_game_points(const std::string& points, int one, int two) {
  EXPECT_EQ(after(points).game_points(Player::one), one) << points;
  EXPECT_EQ(after(points).game_points(Player::two), two) << points;
}

TEST(Check, NobodyHasAGamePointBeforeForty) {
  expect_game_points("", 0, 0);
  expect_game_points("11", 0, 0);
  expect_game_points("122", 0, 0);
}

TEST(Check, CountsTheGamePointsAtForty) {
  expect_game_points("111", 3, 0);
  expect_game_points("1112", 2, 0);
  expect_game_points("11122", 1, 0);
  expect_game_points("222", 0, 3);
  expect_game_points("11222", 0, 1);
}

TEST(Check, DeuceIsNoGamePointAndTheAdvantageIsOne) {
  expect_game_points("111222", 0, 0);
  expect_game_points("1112221", 1, 0);
  expect_game_points("111222122", 0, 1);
}

TEST(Check, NobodyHasAGamePointAfterTheEnd) {
  expect_game_points("1111", 0, 0);
  expect_game_points("11122222", 0, 0);
}

}  // namespace
}  // namespace tennis
