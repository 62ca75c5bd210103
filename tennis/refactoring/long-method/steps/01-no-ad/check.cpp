#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "example.hpp"
#include "played_points.hpp"

namespace tennis::step_check {
namespace {

Game no_ad_after(const std::string& points) { return after(points, Game(Scoring::no_ad)); }

void no_ad_call_should_be(const std::string& points, const std::string& call) {
  example::should_be(at(points) + " in a no-ad game the call", call,
                     [&] { return no_ad_after(points).call(); });
}

TEST(Check, CallsTheDecidingPoint) { no_ad_call_should_be("111222", "Deciding point"); }

TEST(Check, EitherPlayerWinsWithTheDecidingPoint) {
  no_ad_call_should_be("1112221", "Player 1 Won");
  no_ad_call_should_be("1112222", "Player 2 Won");
  example::should("At 3-4 in a no-ad game the winner should be player 2",
                  [] { return no_ad_after("1112222").winner() == Player::two; });
}

TEST(Check, RefusesAPointAfterTheDecidingPoint) {
  example::try_out("At 4-3 in a no-ad game one more point should throw std::logic_error", [] {
    Game game = no_ad_after("1112221");
    try {
      game.point_won_by(Player::two);
    } catch (const std::logic_error&) {
      return "";
    }
    return "but it throws nothing";
  });
}

TEST(Check, KeepsTheCallsBelowDeuce) {
  no_ad_call_should_be("1122", "Thirty-all");
  no_ad_call_should_be("11222", "Thirty-Forty");
  no_ad_call_should_be("1111", "Player 1 Won");
}

TEST(Check, NamesTheWinner) {
  example::should_be("At 4-3 in a no-ad game between Ann and Bob the call", std::string("Ann Won"),
                     [] { return after("2221111", Game("Ann", "Bob", Scoring::no_ad)).call(); });
}

TEST(Check, AdvantageScoringIsAsBefore) {
  example::should_be("At 3-3 with advantage scoring the call", std::string("Deuce"),
                     [] { return after("111222", Game(Scoring::advantage)).call(); });
  example::should_be("At 3-4 with advantage scoring between Ann and Bob the call",
                     std::string("Advantage Bob"),
                     [] { return after("1112222", Game("Ann", "Bob", Scoring::advantage)).call(); });
}

}  // namespace
}  // namespace tennis::step_check
