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

  void sets(Player player, int count) { games(player, 6 * count); }

  void games_all(int count) {
    for (int game = 0; game < count; ++game) {
      games(one, 1);
      games(two, 1);
    }
  }

  std::optional<Match> match;
};

TEST_F(Check, TiebreakByDefault) {
  start({});
  sets(one, 1);
  sets(two, 1);
  games_all(6);
  points(one, 7);
  EXPECT_EQ(match->score(), "6-0 0-6 7-6(0)");
}

TEST_F(Check, TenPointTiebreak) {
  start({.final_set = FinalSet::tiebreak10});
  sets(one, 1);
  sets(two, 1);
  games_all(6);
  points(two, 9);
  EXPECT_EQ(match->call(), "0-9");
  points(one, 10);
  EXPECT_EQ(match->call(), "10-9");
  points(one, 1);
  EXPECT_EQ(match->score(), "6-0 0-6 7-6(9)");
}

TEST_F(Check, TiebreakAtTwelve) {
  start({.final_set = FinalSet::tiebreak_at_12});
  sets(one, 1);
  sets(two, 1);
  games_all(12);
  points(one, 3);
  points(two, 7);
  EXPECT_EQ(match->score(), "6-0 0-6 12-13(3)");
}

TEST_F(Check, TwoClearGamesBeforeTwelve) {
  start({.final_set = FinalSet::tiebreak_at_12});
  sets(one, 1);
  sets(two, 1);
  games_all(6);
  games(one, 2);
  EXPECT_EQ(match->score(), "6-0 0-6 8-6");
}

TEST_F(Check, Advantage) {
  start({.final_set = FinalSet::advantage});
  sets(one, 1);
  sets(two, 1);
  games_all(20);
  games(one, 2);
  EXPECT_EQ(match->score(), "6-0 0-6 22-20");
}

TEST_F(Check, MatchTiebreak) {
  start({.final_set = FinalSet::match_tiebreak});
  sets(one, 1);
  sets(two, 1);
  EXPECT_EQ(match->score(), "6-0 0-6 [0-0]");
  points(two, 2);
  points(one, 3);
  EXPECT_EQ(match->score(), "6-0 0-6 [3-2]");
  EXPECT_EQ(match->call(), "3-2");
  EXPECT_EQ(match->server(), two);
  points(two, 6);
  points(one, 7);
  EXPECT_EQ(match->score(), "6-0 0-6 [10-8]");
  EXPECT_EQ(match->winner(), one);
  EXPECT_EQ(match->games_played(), 13);
}

TEST_F(Check, OnlyTheLastPossibleSetIsFinal) {
  Rules rules;
  rules.best_of = 5;
  rules.final_set = FinalSet::match_tiebreak;
  start(rules);
  sets(one, 1);
  sets(two, 2);
  sets(one, 1);
  EXPECT_EQ(match->score(), "6-0 0-6 0-6 6-0 [0-0]");
}

}  // namespace
}  // namespace tennis
