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
  void start(Rules rules) { match.emplace(rules); }

  void points(Player player, int count) {
    for (int point = 0; point < count; ++point) match->point_won_by(player);
  }

  void games(Player player, int count) { points(player, 4 * count); }

  void sets(Player player, int count) { games(player, 6 * count); }

  void points_all(int count) {
    for (int point = 0; point < count; ++point) {
      points(one, 1);
      points(two, 1);
    }
  }

  std::optional<Match> match;
};

TEST_F(Check, BestOfFive) {
  start({.best_of = 5});
  sets(one, 2);
  sets(two, 2);
  EXPECT_EQ(match->winner(), std::nullopt);
  sets(two, 1);
  EXPECT_EQ(match->winner(), two);
  EXPECT_EQ(match->score(), "6-0 6-0 0-6 0-6 0-6");
}

TEST_F(Check, BestOfThreeByDefault) {
  start({});
  EXPECT_EQ(match->server(), one);
  sets(one, 2);
  EXPECT_EQ(match->call(), "Player 1 Won");
}

TEST_F(Check, RefusesOtherLengths) {
  for (const int length : {-3, 0, 1, 2, 4, 6, 7}) {
    EXPECT_THROW(start({.best_of = length}), std::invalid_argument) << "best of " << length;
  }
}

TEST_F(Check, PlayerTwoServesFirst) {
  start({.first_server = two});
  EXPECT_EQ(match->server(), two);
  games(one, 1);
  EXPECT_EQ(match->server(), one);
}

TEST_F(Check, CallsPlayersByName) {
  match.emplace(Rules{}, "Ann", "de Bob");
  points_all(3);
  points(one, 1);
  EXPECT_EQ(match->call(), "Advantage Ann");
  points(one, 1);
  points_all(3);
  points(two, 1);
  EXPECT_EQ(match->call(), "Advantage de Bob");
  points(two, 1);
  games(two, 11);
  EXPECT_EQ(match->call(), "de Bob Won");
}

}  // namespace
}  // namespace tennis
