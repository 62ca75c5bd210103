#include <gtest/gtest.h>

#include "tennis_match.hpp"

namespace tennis {
namespace {

constexpr Player one = Player::one;
constexpr Player two = Player::two;

class Check : public testing::Test {
 protected:
  void points(Player player, int count) {
    for (int point = 0; point < count; ++point) match.point_won_by(player);
  }

  void games(Player player, int count) { points(player, 4 * count); }

  void points_all(int count) {
    for (int point = 0; point < count; ++point) {
      points(one, 1);
      points(two, 1);
    }
  }

  Match match;
};

TEST_F(Check, CountsGamesForBothPlayers) {
  games(one, 1);
  EXPECT_EQ(match.score(), "1-0");
  games(two, 3);
  EXPECT_EQ(match.score(), "1-3");
  games(one, 1);
  EXPECT_EQ(match.score(), "2-3");
}

TEST_F(Check, CallsTheGameUnderWay) {
  points(one, 2);
  EXPECT_EQ(match.call(), "Thirty-Love");
  points(one, 2);
  EXPECT_EQ(match.call(), "Love-all");
  points(two, 1);
  EXPECT_EQ(match.call(), "Love-Fifteen");
}

TEST_F(Check, CountsALongGameOnlyAtItsEnd) {
  points_all(5);
  points(two, 1);
  EXPECT_EQ(match.score(), "0-0");
  EXPECT_EQ(match.call(), "Advantage player 2");
  points(two, 1);
  EXPECT_EQ(match.score(), "0-1");
}

}  // namespace
}  // namespace tennis
