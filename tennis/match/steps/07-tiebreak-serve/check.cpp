#include <gtest/gtest.h>

#include <string>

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

std::string servers_of_points(Match& match, int count) {
  std::string servers;
  for (int point = 0; point < count; ++point) {
    servers += match.server() == one ? "1" : "2";
    match.point_won_by(point % 2 == 0 ? one : two);
  }
  return servers;
}

TEST_F(Check, OpenedByPlayerOne) {
  games_all(6);
  EXPECT_EQ(servers_of_points(match, 16), "1221122112211221");
}

TEST_F(Check, OpenedByPlayerTwo) {
  games(two, 1);
  games(one, 6);
  games_all(6);
  EXPECT_EQ(servers_of_points(match, 7), "2112211");
}

TEST_F(Check, AfterSevenPoints) {
  games_all(6);
  points(one, 7);
  EXPECT_EQ(match.server(), two);
  EXPECT_EQ(match.games_played(), 13);
  games(one, 1);
  EXPECT_EQ(match.server(), one);
}

TEST_F(Check, AfterEightPoints) {
  games_all(6);
  points(one, 1);
  points(two, 7);
  EXPECT_EQ(match.server(), two);
}

TEST_F(Check, AfterTenPoints) {
  games_all(6);
  points(two, 3);
  points(one, 7);
  EXPECT_EQ(match.server(), two);
}

}  // namespace
}  // namespace tennis
