#include <gtest/gtest.h>

#include <optional>
#include <stdexcept>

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

  void sets(Player player, int count) { games(player, 6 * count); }

  void games_all(int count) {
    for (int game = 0; game < count; ++game) {
      games(one, 1);
      games(two, 1);
    }
  }

  Match match;
};

TEST_F(Check, StraightSets) {
  sets(one, 2);
  EXPECT_EQ(match.winner(), one);
  EXPECT_EQ(match.score(), "6-0 6-0");
  EXPECT_EQ(match.call(), "Player 1 Won");
  EXPECT_EQ(match.sets_played(), 2);
}

TEST_F(Check, ThreeSets) {
  sets(two, 1);
  sets(one, 1);
  games(two, 5);
  EXPECT_EQ(match.winner(), std::nullopt);
  EXPECT_EQ(match.sets_played(), 2);
  games(two, 1);
  EXPECT_EQ(match.winner(), two);
  EXPECT_EQ(match.score(), "0-6 6-0 0-6");
  EXPECT_EQ(match.call(), "Player 2 Won");
  EXPECT_EQ(match.sets_played(), 3);
}

TEST_F(Check, EndingInATiebreak) {
  sets(two, 1);
  games_all(6);
  points(two, 7);
  EXPECT_EQ(match.score(), "0-6 6-7(0)");
  EXPECT_EQ(match.call(), "Player 2 Won");
}

TEST_F(Check, RefusesAPointAfterTheEnd) {
  sets(one, 2);
  EXPECT_THROW(match.point_won_by(two), std::logic_error);
  EXPECT_EQ(match.score(), "6-0 6-0");
  EXPECT_EQ(match.call(), "Player 1 Won");
}

}  // namespace
}  // namespace tennis
