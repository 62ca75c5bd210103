#include <gtest/gtest.h>

#include "game_fixture.hpp"
#include "tennis_game.hpp"

namespace tennis {
namespace {

class NoAdGame : public TennisGame {
 protected:
  NoAdGame() { game = Game(Scoring::no_ad); }
};

TEST_F(NoAdGame, CallsADecidingPointInsteadOfDeuce) {
  reach(3, 3);

  EXPECT_EQ(game.call(), "Deciding point");
}

TEST_F(NoAdGame, IsWonWithTheDecidingPoint) {
  reach(4, 3);

  EXPECT_EQ(game.winner(), Player::one);
}

TEST_F(NoAdGame, StillTakesFourPointsToWin) {
  reach(3, 2);

  EXPECT_EQ(game.call(), "Forty-Thirty");
}

TEST_F(NoAdGame, NamesTheWinner) {
  game = Game("Ann", "Bob", Scoring::no_ad);

  reach(3, 4);

  EXPECT_EQ(game.call(), "Bob Won");
}

}  // namespace
}  // namespace tennis
