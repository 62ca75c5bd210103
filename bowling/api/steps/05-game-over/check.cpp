#include <gtest/gtest.h>

#include <string>

#include "example.hpp"
#include "player.hpp"

namespace bowling::api::check {
namespace {

bool twelve_strikes_are_accepted(Player& player) {
  for (int ball = 0; ball < 12; ++ball) {
    if (player.roll(10).status != 200) return false;
  }
  return true;
}

TEST(Check, NoRollAfterTheLast) {
  should_answer("Each of 12 strikes should get 200", twelve_strikes_are_accepted);
  should_answer("After 12 strikes, one more roll should get 400 and be told that the game is over",
                [](Player& player) {
                  if (!twelve_strikes_are_accepted(player)) return false;
                  const Response response = player.roll(0);
                  return response.status == 400 && detail_in(response).find("over") != std::string::npos;
                });
  example::should_be("After 12 strikes and one roll too many, the total", 300, [] {
    Player player;
    for (int ball = 0; ball < 12; ++ball) player.roll(10);
    player.roll(0);
    return player.state().total;
  });
}

}  // namespace
}  // namespace bowling::api::check
