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

  Match match;
};

TEST_F(Check, PlayerOneNeedsTwoClearGames) {
  games_all(5);
  games(one, 1);
  EXPECT_EQ(match.score(), "6-5");
  games(one, 1);
  EXPECT_EQ(match.score(), "7-5 0-0");
}

TEST_F(Check, PlayerTwoNeedsTwoClearGames) {
  games_all(5);
  games(two, 1);
  EXPECT_EQ(match.score(), "5-6");
  games(two, 1);
  EXPECT_EQ(match.score(), "5-7 0-0");
}

TEST_F(Check, SixAllIsNotOver) {
  games_all(6);
  EXPECT_EQ(match.score(), "6-6");
}

}  // namespace
}  // namespace tennis
