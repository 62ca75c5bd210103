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

TEST(Check, CountsNoDeuceUntilBothHaveThreePoints) {
  EXPECT_EQ(after("").deuces(), 0);
  EXPECT_EQ(after("1122").deuces(), 0);
  EXPECT_EQ(after("112211").deuces(), 0);
}

TEST(Check, CountsEveryDeuce) {
  EXPECT_EQ(after("111222").deuces(), 1);
  EXPECT_EQ(after("11122212").deuces(), 2);
  EXPECT_EQ(after("111222122121").deuces(), 4);
}

TEST(Check, KeepsTheCountThroughAdvantageAndWin) {
  EXPECT_EQ(after("1112221").deuces(), 1);
  EXPECT_EQ(after("111222122").deuces(), 2);
  EXPECT_EQ(after("1112221222").deuces(), 2);
}

TEST(Check, DoesNotPutTheCountInTheCall) { EXPECT_EQ(after("11122212").call(), "Deuce"); }

}  // namespace
}  // namespace tennis
