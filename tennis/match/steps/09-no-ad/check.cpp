#include <gtest/gtest.h>

#include <optional>

#include "tennis_match.hpp"

namespace tennis {
namespace {

constexpr Player one = Player::one;
constexpr Player two = Player::two;

class Check : public testing::Test {
 protected:
  void start(Rules rules) { match.emplace(rules); }

  void points(Player player, int count) {
    for (int point = 0; point < count; ++point) match->point_won_by(player);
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

  std::optional<Match> match;
};

TEST_F(Check, ThePointAfterDeuceWins) {
  start({.no_ad = true});
  points_all(3);
  EXPECT_EQ(match->call(), "Deuce");
  points(two, 1);
  EXPECT_EQ(match->score(), "0-1");
  EXPECT_EQ(match->call(), "Love-all");
  points_all(3);
  EXPECT_EQ(match->score(), "0-1");
  points(one, 1);
  EXPECT_EQ(match->score(), "1-1");
}

TEST_F(Check, TiebreaksAreUnchanged) {
  start({.no_ad = true});
  games_all(6);
  points_all(6);
  points(one, 1);
  EXPECT_EQ(match->call(), "7-6");
}

TEST_F(Check, IsOffByDefault) {
  start({});
  points_all(3);
  points(one, 1);
  EXPECT_EQ(match->call(), "Advantage player 1");
}

}  // namespace
}  // namespace tennis
