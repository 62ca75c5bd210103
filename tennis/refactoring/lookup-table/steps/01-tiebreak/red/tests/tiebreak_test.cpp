#include <gtest/gtest.h>

#include "game_fixture.hpp"
#include "tennis_game.hpp"

namespace tennis {
namespace {

class Tiebreak : public TennisGame {
 protected:
  Tiebreak() { game = Game(Kind::tiebreak); }
};

TEST_F(Tiebreak, IsCalledInNumbers) {
  reach(3, 2);

  EXPECT_EQ(game.call(), "3-2");
}

TEST_F(Tiebreak, IsNotWonWithSixPoints) {
  reach(6, 0);

  EXPECT_EQ(game.call(), "6-0");
}

TEST_F(Tiebreak, IsWonWithSevenPointsAndALeadOfTwo) {
  reach(7, 5);

  EXPECT_EQ(game.call(), "Player 1 Won");
}

TEST_F(Tiebreak, GoesOnWhileTheLeadIsOne) {
  reach(11, 12);

  EXPECT_EQ(game.call(), "11-12");
}

TEST_F(Tiebreak, NamesTheWinner) {
  game = Game("Ann", "Bob", Kind::tiebreak);

  reach(0, 7);

  EXPECT_EQ(game.call(), "Bob Won");
}

}  // namespace
}  // namespace tennis
