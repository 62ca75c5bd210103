#include <gtest/gtest.h>

#include <string>

#include "tennis_game.hpp"

namespace tennis {
namespace {

// Each character names the winner of one point.
Game after(const std::string& points, Game game = Game()) {
  for (const char point : points) game.point_won_by(point == '1' ? Player::one : Player::two);
  return game;
}

std::string in_french(const std::string& points, const Game& game = Game()) {
  return after(points, game).call(Language::french);
}

TEST(Check, CallsThePointsInFrench) {
  EXPECT_EQ(in_french("1"), "Quinze-Zéro");
  EXPECT_EQ(in_french("11222"), "Trente-Quarante");
}

TEST(Check, CallsLevelScoresInFrench) {
  EXPECT_EQ(in_french(""), "Zéro-partout");
  EXPECT_EQ(in_french("1122"), "Trente-partout");
  EXPECT_EQ(in_french("111222"), "Égalité");
  EXPECT_EQ(in_french("11122212"), "Égalité");
}

TEST(Check, CallsTheAdvantageAndTheWinnerInFrench) {
  EXPECT_EQ(in_french("1112221"), "Avantage joueur 1");
  EXPECT_EQ(in_french("2222"), "Jeu joueur 2");
}

TEST(Check, NeverAltersAName) {
  EXPECT_EQ(in_french("1112222", Game("Ann", "Love")), "Avantage Love");
  EXPECT_EQ(in_french("1111", Game("player 1", "Bob")), "Jeu player 1");
}

TEST(Check, OneGameCanBeCalledInBothLanguages) {
  const Game game = after("1");

  EXPECT_EQ(game.call(Language::french), "Quinze-Zéro");
  EXPECT_EQ(game.call(Language::english), "Fifteen-Love");
  EXPECT_EQ(game.call(), "Fifteen-Love");
}

}  // namespace
}  // namespace tennis
