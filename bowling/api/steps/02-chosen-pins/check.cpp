#include <gtest/gtest.h>

#include "example.hpp"
#include "player.hpp"

namespace bowling::api::check {
namespace {

TEST(Check, RollReturnsTheCard) {
  should_answer(R"(POST /roll with {"pins":7} should answer 200 and a card with a total of 7)",
                [](Player& player) {
                  const Response response = player.roll(7);
                  return response.status == 200 && card_in(response).total == 7;
                });
  should_answer("After 10, 7, 3 the card should have two frames, the first worth 20 and the second marked 7/",
                [](Player& player) {
                  player.roll(10);
                  player.roll(7);
                  const ScoreCard card = card_in(player.roll(3));
                  return card.frames.size() == 2 && card.frames[0].running == 20 &&
                         card.frames[1].marks == "7/";
                });
}

TEST(Check, StateShowsTheRoll) {
  example::should_be("After a roll of 4, the number of pins standing in GET /state", 6, [] {
    Player player;
    player.roll(4);
    return player.state().pins_standing;
  });
}

}  // namespace
}  // namespace bowling::api::check
