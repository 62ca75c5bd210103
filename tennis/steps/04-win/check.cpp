#include <gtest/gtest.h>

#include "call_examples.hpp"
#include "winner_examples.hpp"

namespace tennis::step_check {
namespace {

TEST(Check, CallsTheWinner) {
  call_should_be("1111", "Player 1 Won");
  call_should_be("2222", "Player 2 Won");
  call_should_be("11121", "Player 1 Won");
  call_should_be("12222", "Player 2 Won");
  call_should_be("221111", "Player 1 Won");
  call_should_be("222112", "Player 2 Won");
}

TEST(Check, KnowsTheWinner) {
  winner_should_be("1111", Player::one);
  winner_should_be("2222", Player::two);
  winner_should_be("121211", Player::one);
  winner_should_be("112222", Player::two);
}

TEST(Check, HasNoWinnerBeforeTheFourthPoint) {
  should_have_no_winner("");
  should_have_no_winner("11");
  should_have_no_winner("111");
  should_have_no_winner("222");
  should_have_no_winner("1222");
  should_have_no_winner("12121");
}

}  // namespace
}  // namespace tennis::step_check
