#include <gtest/gtest.h>

#include <string>

#include "call_examples.hpp"
#include "winner_examples.hpp"

namespace tennis::step_check {
namespace {

// The players take turns to lose the advantage.
std::string deuce_at(int points_each) {
  std::string points = "121212";
  for (int each = 4; each <= points_each; ++each) points += each % 2 == 0 ? "12" : "21";
  return points;
}

TEST(Check, DeuceReturnsAnyNumberOfTimes) {
  for (const int points_each : {4, 5, 6, 7, 10, 20, 127, 255, 303}) {
    const std::string deuce = deuce_at(points_each);
    call_should_be(deuce, "Deuce");
    call_should_be(deuce + "1", "Advantage player 1");
    call_should_be(deuce + "2", "Advantage player 2");
    call_should_be(deuce + "11", "Player 1 Won");
    call_should_be(deuce + "22", "Player 2 Won");
    should_have_no_winner(deuce + "1");
    winner_should_be(deuce + "22", Player::two);
  }
}

}  // namespace
}  // namespace tennis::step_check
