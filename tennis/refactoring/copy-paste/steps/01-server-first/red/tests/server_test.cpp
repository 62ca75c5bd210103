#include <gtest/gtest.h>

#include "game_fixture.hpp"
#include "tennis_game.hpp"

namespace tennis {
namespace {

class ServedGame : public TennisGame {};

TEST_F(ServedGame, CallsPlayerOneFirstWhenPlayerOneServes) {
  reach(3, 1);

  EXPECT_EQ(game.call(Player::one), "Forty-Fifteen");
}

TEST_F(ServedGame, CallsPlayerTwoFirstWhenPlayerTwoServes) {
  reach(3, 1);

  EXPECT_EQ(game.call(Player::two), "Fifteen-Forty");
}

TEST_F(ServedGame, LeavesTheAdvantageWithThePlayerWhoHasIt) {
  reach(4, 3);

  EXPECT_EQ(game.call(Player::two), "Advantage player 1");
}

}  // namespace
}  // namespace tennis
