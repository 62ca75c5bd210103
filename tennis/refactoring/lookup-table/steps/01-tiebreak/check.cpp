#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "example.hpp"
#include "played_points.hpp"

namespace tennis::step_check {
namespace {

Game tiebreak_after(const std::string& points) { return after(points, Game(Kind::tiebreak)); }

std::string each(int points) {
  std::string rallies;
  for (int point = 0; point < points; ++point) rallies += "12";
  return rallies;
}

void tiebreak_call_should_be(const std::string& points, const std::string& call) {
  example::should_be(at(points) + " in a tiebreak the call", call,
                     [&] { return tiebreak_after(points).call(); });
}

TEST(Check, CallsATiebreakInNumbers) {
  tiebreak_call_should_be("", "0-0");
  tiebreak_call_should_be(each(3), "3-3");
  tiebreak_call_should_be("1222222", "1-6");
}

TEST(Check, SevenPointsAndALeadOfTwoWin) {
  tiebreak_call_should_be("1111111", "Player 1 Won");
  example::should("At 5-7 in a tiebreak the winner should be player 2",
                  [] { return tiebreak_after(each(5) + "22").winner() == Player::two; });
}

TEST(Check, ATiebreakHasNoLastPoint) {
  tiebreak_call_should_be(each(6) + "1", "7-6");
  tiebreak_call_should_be(each(50) + "2", "50-51");
  tiebreak_call_should_be(each(50) + "22", "Player 2 Won");
}

TEST(Check, RefusesAPointAfterTheEnd) {
  example::try_out("At 7-0 in a tiebreak one more point should throw std::logic_error", [] {
    Game game = tiebreak_after("1111111");
    try {
      game.point_won_by(Player::two);
    } catch (const std::logic_error&) {
      return "";
    }
    return "but it throws nothing";
  });
}

TEST(Check, NamesTheWinner) {
  example::should_be("At 7-0 in a tiebreak between Ann and Bob the call", std::string("Ann Won"),
                     [] { return after("1111111", Game("Ann", "Bob", Kind::tiebreak)).call(); });
}

TEST(Check, AStandardGameIsAsBefore) {
  example::should_be("At 3-3 in a standard game the call", std::string("Deuce"),
                     [] { return after(each(3), Game(Kind::standard)).call(); });
}

}  // namespace
}  // namespace tennis::step_check
