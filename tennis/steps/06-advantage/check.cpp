#include <gtest/gtest.h>

#include "call_examples.hpp"
#include "winner_examples.hpp"

namespace tennis::step_check {
namespace {

TEST(Check, CallsTheAdvantage) {
  call_should_be("1212121", "Advantage player 1");
  call_should_be("1212122", "Advantage player 2");
  call_should_be("2221111", "Advantage player 1");
  call_should_be("1112222", "Advantage player 2");
}

TEST(Check, CallsAWinFromTheAdvantage) {
  call_should_be("12121211", "Player 1 Won");
  call_should_be("12121222", "Player 2 Won");
}

TEST(Check, NeedsALeadOfTwoForAWinner) {
  should_have_no_winner("1212121");
  should_have_no_winner("1212122");
  winner_should_be("12121211", Player::one);
  winner_should_be("12121222", Player::two);
}

}  // namespace
}  // namespace tennis::step_check
