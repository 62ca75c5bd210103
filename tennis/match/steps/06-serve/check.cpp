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

TEST_F(Check, ChangesAfterEachGame) {
  EXPECT_EQ(match.server(), one);
  points(two, 3);
  EXPECT_EQ(match.server(), one);
  points(two, 1);
  EXPECT_EQ(match.server(), two);
  games(two, 1);
  EXPECT_EQ(match.server(), one);
}

TEST_F(Check, CarriesOnAcrossSets) {
  games(two, 1);
  games(one, 6);
  EXPECT_EQ(match.server(), two);
  games(two, 6);
  EXPECT_EQ(match.server(), two);
  games(one, 1);
  EXPECT_EQ(match.server(), one);
}

TEST_F(Check, CountsFinishedGames) {
  points(two, 3);
  EXPECT_EQ(match.games_played(), 0);
  points(two, 1);
  games(one, 8);
  EXPECT_EQ(match.games_played(), 9);
}

}  // namespace
}  // namespace tennis
