#include <gtest/gtest.h>

#include <optional>
#include <stdexcept>

#include "match_fixture.hpp"

namespace tennis {
namespace {

class BestOfFive : public TennisMatch {
 protected:
  BestOfFive() { match = Match({.best_of = 5}); }
};

TEST_F(BestOfFive, IsNotWonWithTwoSets) {
  win_sets(Player::one, 2);

  EXPECT_EQ(match.winner(), std::nullopt);
}

TEST_F(BestOfFive, IsWonWithThreeSets) {
  win_sets(Player::one, 3);

  EXPECT_EQ(match.winner(), Player::one);
}

using OtherLength = testing::TestWithParam<int>;

TEST_P(OtherLength, IsRefused) { EXPECT_THROW(Match({.best_of = GetParam()}), std::invalid_argument); }

INSTANTIATE_TEST_SUITE_P(BestOf, OtherLength, testing::Values(0, 1, 2, 4, 6, 7),
                         testing::PrintToStringParamName());

class NamedPlayers : public TennisMatch {
 protected:
  NamedPlayers() { match = Match(Rules(), "Ann", "Bob"); }
};

TEST_F(NamedPlayers, AreCalledInTheFirstGame) {
  reach_points_all(3);
  win_points(Player::one, 1);

  EXPECT_EQ(match.call(), "Advantage Ann");
}

TEST_F(NamedPlayers, AreCalledInLaterGames) {
  win_games(Player::one, 1);
  reach_points_all(3);
  win_points(Player::two, 1);

  EXPECT_EQ(match.call(), "Advantage Bob");
}

TEST_F(NamedPlayers, AreCalledAtTheEnd) {
  win_sets(Player::two, 2);

  EXPECT_EQ(match.call(), "Bob Won");
}

TEST_F(NamedPlayers, PlayByTheRulesGiven) {
  match = Match({.first_server = Player::two}, "Ann", "Bob");

  EXPECT_EQ(match.server(), Player::two);
}

}  // namespace
}  // namespace tennis
