#include <gtest/gtest.h>

#include "game_fixture.hpp"
#include "tennis_game.hpp"

namespace tennis {
namespace {

TEST_F(TennisGame, CallsTheWinnerByName) {
  game = Game("Ann", "Bob");

  reach(4, 0);

  EXPECT_EQ(game.call(), "Ann Won");
}

TEST_F(TennisGame, CallsTheAdvantageByName) {
  game = Game("Ann", "Bob");

  reach(3, 4);

  EXPECT_EQ(game.call(), "Advantage Bob");
}

TEST_F(TennisGame, KeepsASmallLetterAtTheStartOfAName) {
  game = Game("Ann", "de Minaur");

  reach(0, 4);

  EXPECT_EQ(game.call(), "de Minaur Won");
}

TEST_F(TennisGame, KeepsTheCapitalOfANameThatLooksLikeNoName) {
  game = Game("Player 1", "Player 2");

  reach(4, 3);

  EXPECT_EQ(game.call(), "Advantage Player 1");
}

}  // namespace
}  // namespace tennis
