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

Game tiebreak_after(const std::string& points) { return after(points, Game(Kind::tiebreak)); }

std::string each(int points) {
  std::string rallies;
  for (int point = 0; point < points; ++point) rallies += "12";
  return rallies;
}

TEST(Check, CallsATiebreakInNumbers) {
  EXPECT_EQ(tiebreak_after("").call(), "0-0");
  EXPECT_EQ(tiebreak_after(each(3)).call(), "3-3");
  EXPECT_EQ(tiebreak_after("1222222").call(), "1-6");
}

TEST(Check, SevenPointsAndALeadOfTwoWin) {
  EXPECT_EQ(tiebreak_after("1111111").call(), "Player 1 Won");
  EXPECT_EQ(tiebreak_after(each(5) + "22").winner(), Player::two);
}

TEST(Check, ATiebreakHasNoLastPoint) {
  EXPECT_EQ(tiebreak_after(each(6) + "1").call(), "7-6");
  EXPECT_EQ(tiebreak_after(each(50) + "2").call(), "50-51");
  EXPECT_EQ(tiebreak_after(each(50) + "22").call(), "Player 2 Won");
}

TEST(Check, RefusesAPointAfterTheEnd) { EXPECT_THROW(tiebreak_after("11111112"), std::logic_error); }

TEST(Check, NamesTheWinner) {
  EXPECT_EQ(after("1111111", Game("Ann", "Bob", Kind::tiebreak)).call(), "Ann Won");
}

TEST(Check, AStandardGameIsAsBefore) { EXPECT_EQ(after(each(3), Game(Kind::standard)).call(), "Deuce"); }

}  // namespace
}  // namespace tennis
