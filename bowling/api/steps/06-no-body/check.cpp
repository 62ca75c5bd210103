#include <gtest/gtest.h>

#include "player.hpp"

namespace bowling::api::check {
namespace {

bool rolls_with_no_body_finish_the_game(Player& player) {
  const int most_rolls_in_a_game = 21;
  for (int ball = 0; ball < most_rolls_in_a_game && !player.state().complete; ++ball) {
    if (player.roll_with_no_body().status != 200) return false;
  }
  return player.state().complete;
}

TEST(Check, RollsWithNoBodyFinishAGame) {
  should_answer("POST /roll with no body should get 200",
                [](Player& player) { return player.roll_with_no_body().status == 200; });
  should_answer("Rolls with no body should each get 200, and 21 at most should complete the game",
                rolls_with_no_body_finish_the_game);
  should_answer("Once the game is complete, a roll with no body should get 400", [](Player& player) {
    return rolls_with_no_body_finish_the_game(player) && player.roll_with_no_body().status == 400;
  });
}

}  // namespace
}  // namespace bowling::api::check
