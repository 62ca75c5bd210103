#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "tennis_game.hpp"

namespace tennis {
namespace {

// Each character names the winner of one point.
Game after(const std::string& points, Game game = Game()) {
  for (const char point : points) game.point_won_by(point == '1' ? Player::one : Player::two);
  return game;
}

Game no_ad_after(const std::string& points) { return after(points, Game(Scoring::no_ad)); }

TEST(Check, CallsTheDecidingPoint) { EXPECT_EQ(no_ad_after("111222").call(), "Deciding point"); }

TEST(Check, EitherPlayerWinsWithTheDecidingPoint) {
  EXPECT_EQ(no_ad_after("1112221").call(), "Player 1 Won");
  EXPECT_EQ(no_ad_after("1112222").call(), "Player 2 Won");
  EXPECT_EQ(no_ad_after("1112222").winner(), Player::two);
}

TEST(Check, RefusesAPointAfterTheDecidingPoint) { EXPECT_THROW(no_ad_after("11122212"), std::logic_error); }

TEST(Check, KeepsTheCallsBelowDeuce) {
  EXPECT_EQ(no_ad_after("1122").call(), "Thirty-all");
  EXPECT_EQ(no_ad_after("11222").call(), "Thirty-Forty");
  EXPECT_EQ(no_ad_after("1111").call(), "Player 1 Won");
}

TEST(Check, NamesTheWinner) {
  EXPECT_EQ(after("2221111", Game("Ann", "Bob", Scoring::no_ad)).call(), "Ann Won");
}

TEST(Check, AdvantageScoringIsAsBefore) {
  EXPECT_EQ(after("111222", Game(Scoring::advantage)).call(), "Deuce");
  EXPECT_EQ(after("1112222", Game("Ann", "Bob", Scoring::advantage)).call(), "Advantage Bob");
}

}  // namespace
}  // namespace tennis
