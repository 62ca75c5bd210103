#include <gtest/gtest.h>

#include "match_fixture.hpp"

namespace tennis {
namespace {

class NamedPlayers : public TennisMatch {
 protected:
  NamedPlayers() { match = Match(Rules(), "Ann", "Bob"); }
};

TEST_F(NamedPlayers, AreCalledAtTheEnd) {
  win_sets(Player::two, 2);

  EXPECT_EQ(match.call(), "Bob Won");
}

TEST_F(NamedPlayers, PlayByTheRulesGiven) {
  match = Match(Rules{.first_server = Player::two}, "Ann", "Bob");

  EXPECT_EQ(match.server(), Player::two);
}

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

}  // namespace
}  // namespace tennis
