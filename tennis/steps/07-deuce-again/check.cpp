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

TEST(Check, DeuceReturnsAnyNumberOfTimes) {
  std::string deuce = "121212";
  for (int time = 0; time < 300; ++time) {
    deuce += time % 2 == 0 ? "12" : "21";
    ASSERT_EQ(after(deuce).call(), "Deuce");
    ASSERT_EQ(after(deuce + "1").call(), "Advantage player 1");
    ASSERT_EQ(after(deuce + "2").call(), "Advantage player 2");
    ASSERT_EQ(after(deuce + "11").call(), "Player 1 Won");
    ASSERT_EQ(after(deuce + "22").call(), "Player 2 Won");
    ASSERT_FALSE(after(deuce + "1").winner());
    ASSERT_TRUE(after(deuce + "22").winner() == Player::two);
  }
}

}  // namespace
}  // namespace tennis
