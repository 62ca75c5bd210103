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

  void games_all(int count) {
    for (int game = 0; game < count; ++game) {
      games(one, 1);
      games(two, 1);
    }
  }

  void points_all(int count) {
    for (int point = 0; point < count; ++point) {
      points(one, 1);
      points(two, 1);
    }
  }

  Match match;
};

TEST_F(Check, IsCalledInNumbers) {
  games_all(6);
  EXPECT_EQ(match.call(), "0-0");
  points(two, 2);
  points(one, 6);
  EXPECT_EQ(match.call(), "6-2");
  EXPECT_EQ(match.score(), "6-6");
}

TEST_F(Check, SevenPointsWinIt) {
  games_all(6);
  points(two, 5);
  points(one, 7);
  EXPECT_EQ(match.score(), "7-6(5) 0-0");
  EXPECT_EQ(match.call(), "Love-all");
}

TEST_F(Check, NeedsALeadOfTwo) {
  games_all(6);
  points_all(10);
  points(two, 1);
  EXPECT_EQ(match.call(), "10-11");
  points(two, 1);
  EXPECT_EQ(match.score(), "6-7(10) 0-0");
}

TEST_F(Check, EachSetHasItsOwn) {
  games_all(6);
  points(one, 7);
  games_all(6);
  points(one, 2);
  points(two, 7);
  EXPECT_EQ(match.score(), "7-6(0) 6-7(2) 0-0");
}

}  // namespace
}  // namespace tennis
