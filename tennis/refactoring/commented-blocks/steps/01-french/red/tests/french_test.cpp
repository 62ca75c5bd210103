#include <gtest/gtest.h>

#include "game_fixture.hpp"
#include "tennis_game.hpp"

namespace tennis {
namespace {

class FrenchCall : public TennisGame {};

TEST_F(FrenchCall, CountsInFrench) {
  reach(3, 0);

  EXPECT_EQ(game.call(Language::french), "Quarante-Zéro");
}

TEST_F(FrenchCall, PutsPlayerOneFirst) {
  reach(1, 2);

  EXPECT_EQ(game.call(Language::french), "Quinze-Trente");
}

TEST_F(FrenchCall, SaysPartoutWhenLevel) {
  reach(2, 2);

  EXPECT_EQ(game.call(Language::french), "Trente-partout");
}

TEST_F(FrenchCall, SaysEgaliteAtDeuce) {
  reach(3, 3);

  EXPECT_EQ(game.call(Language::french), "Égalité");
}

TEST_F(FrenchCall, GivesTheAdvantage) {
  reach(3, 4);

  EXPECT_EQ(game.call(Language::french), "Avantage joueur 2");
}

TEST_F(FrenchCall, PutsTheWinnerLast) {
  reach(4, 0);

  EXPECT_EQ(game.call(Language::french), "Jeu joueur 1");
}

TEST_F(FrenchCall, DoesNotTranslateAName) {
  game = Game("Love", "Bob");

  reach(4, 0);

  EXPECT_EQ(game.call(Language::french), "Jeu Love");
}

}  // namespace
}  // namespace tennis
