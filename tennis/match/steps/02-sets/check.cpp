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

  Match match;
};

TEST_F(Check, FiveGamesAreNotASet) {
  games(one, 5);
  EXPECT_EQ(match.score(), "5-0");
}

TEST_F(Check, SixGamesWinASet) {
  games(two, 4);
  games(one, 6);
  EXPECT_EQ(match.score(), "6-4 0-0");
  games(two, 1);
  EXPECT_EQ(match.score(), "6-4 0-1");
}

TEST_F(Check, SetsAreListedInOrder) {
  games(one, 2);
  games(two, 6);
  games(one, 6);
  games(two, 3);
  EXPECT_EQ(match.score(), "2-6 6-0 0-3");
}

}  // namespace
}  // namespace tennis
