#include <gtest/gtest.h>

#include <string>

#include "match_fixture.hpp"

namespace tennis {
namespace {

using Serve = TennisMatch;

TEST_F(Serve, StartsWithPlayerOne) { EXPECT_EQ(match.server(), Player::one); }

TEST_F(Serve, ChangesAfterAGame) {
  win_games(Player::one, 1);

  EXPECT_EQ(match.server(), Player::two);
}

TEST_F(Serve, ReturnsAfterTwoGames) {
  win_games(Player::two, 2);

  EXPECT_EQ(match.server(), Player::one);
}

TEST_F(Serve, KeepsAlternatingIntoTheNextSet) {
  win_games(Player::two, 1);
  win_games(Player::one, 6);

  EXPECT_EQ(match.server(), Player::two);
}

TEST_F(Serve, ChangesAfterOnePointOfATiebreakAndThenAfterEveryTwo) {
  reach_games_all(6);

  std::string servers;
  for (int point = 0; point < 7; ++point) {
    servers += match.server() == Player::one ? "1" : "2";
    match.point_won_by(Player::one);
  }

  EXPECT_EQ(servers, "1221122");
}

TEST_F(Serve, InATiebreakStartsFromWhoeverOpenedIt) {
  win_games(Player::two, 1);
  win_games(Player::one, 6);
  reach_games_all(6);
  win_points(Player::one, 1);

  EXPECT_EQ(match.server(), Player::one);
}

TEST_F(Serve, AfterATiebreakGoesToItsFirstReceiverEvenIfTheyServedLast) {
  reach_games_all(6);
  win_points(Player::one, 7);

  EXPECT_EQ(match.server(), Player::two);
}

TEST_F(Serve, MayStartWithPlayerTwo) {
  match = Match(Rules{.first_server = Player::two});

  EXPECT_EQ(match.server(), Player::two);
}

}  // namespace
}  // namespace tennis
