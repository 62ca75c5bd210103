#include <gtest/gtest.h>

#include "game_fixture.hpp"
#include "tennis_game.hpp"

namespace tennis {
namespace {

class GamePoints : public TennisGame {};

TEST_F(GamePoints, AreNoneWhileTheNextPointCannotWin) {
  reach(2, 0);

  EXPECT_EQ(game.game_points(Player::one), 0);
}

TEST_F(GamePoints, AreThreeAtFortyLove) {
  reach(3, 0);

  EXPECT_EQ(game.game_points(Player::one), 3);
}

TEST_F(GamePoints, AreNoneForThePlayerWhoIsBehind) {
  reach(3, 0);

  EXPECT_EQ(game.game_points(Player::two), 0);
}

TEST_F(GamePoints, AreOneWithTheAdvantage) {
  reach(3, 4);

  EXPECT_EQ(game.game_points(Player::two), 1);
}

TEST_F(GamePoints, AreNoneOnceTheGameIsWon) {
  reach(4, 0);

  EXPECT_EQ(game.game_points(Player::one), 0);
}

}  // namespace
}  // namespace tennis
