#include <gtest/gtest.h>

#include "game_fixture.hpp"
#include "tennis_game.hpp"

namespace tennis {
namespace {

TEST_F(TennisGame, NamesPlayerOneWithTheAdvantage) {
  game = Game("Ann", "Bob");

  reach(4, 3);

  EXPECT_EQ(game.call(), "Advantage Ann");
}

TEST_F(TennisGame, NamesPlayerTwoWithTheAdvantage) {
  game = Game("Ann", "Bob");

  reach(3, 4);

  EXPECT_EQ(game.call(), "Advantage Bob");
}

TEST_F(TennisGame, NamesPlayerOneAsTheWinner) {
  game = Game("Ann", "Bob");

  reach(4, 0);

  EXPECT_EQ(game.call(), "Ann Won");
}

TEST_F(TennisGame, NamesPlayerTwoAsTheWinner) {
  game = Game("Ann", "Bob");

  reach(0, 4);

  EXPECT_EQ(game.call(), "Bob Won");
}

TEST_F(TennisGame, NamesNobodyBelowDeuce) {
  game = Game("Ann", "Bob");

  reach(2, 1);

  EXPECT_EQ(game.call(), "Thirty-Fifteen");
}

TEST_F(TennisGame, KeepsASmallLetterAtTheStartOfAName) {
  game = Game("ann", "bob");

  reach(4, 0);

  EXPECT_EQ(game.call(), "ann Won");
}

TEST_F(TennisGame, KeepsASmallLetterInANameThatLooksLikeNoName) {
  game = Game("player 1", "player 2");

  reach(4, 0);

  EXPECT_EQ(game.call(), "player 1 Won");
}

TEST_F(TennisGame, KeepsACapitalInANameThatLooksLikeNoName) {
  game = Game("Player 1", "Player 2");

  reach(3, 4);

  EXPECT_EQ(game.call(), "Advantage Player 2");
}

TEST_F(TennisGame, ACopyKeepsTheNamesAndIsScoredOnItsOwn) {
  game = Game("Ann", "Bob");
  reach(3, 0);
  Game copy = game;

  copy.point_won_by(Player::one);

  EXPECT_EQ(copy.call(), "Ann Won");
  EXPECT_EQ(game.call(), "Forty-Love");
}

}  // namespace
}  // namespace tennis
