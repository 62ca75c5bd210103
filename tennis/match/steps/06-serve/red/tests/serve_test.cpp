#include <gtest/gtest.h>

#include "match_fixture.hpp"

namespace tennis {
namespace {

using Serve = TennisMatch;

TEST_F(Serve, StartsWithPlayerOne) { EXPECT_EQ(match.server(), Player::one); }

TEST_F(Serve, StaysDuringAGame) {
  win_points(Player::two, 3);

  EXPECT_EQ(match.server(), Player::one);
}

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

}  // namespace
}  // namespace tennis
