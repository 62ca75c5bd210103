#include <gtest/gtest.h>

#include <string>

#include "example.hpp"
#include "player.hpp"

namespace bowling::api::check {
namespace {

TEST(Check, GetAndPostBothStartAgain) {
  for (const std::string method : {"GET", "POST"}) {
    should_answer("After a roll of 7, " + method + " /start should answer with the empty card",
                  [&](Player& player) {
                    player.roll(7);
                    return card_in(player.send(method, "/start")).frames.empty();
                  });
    example::should_be("After a roll of 7 and " + method + " /start, the number of pins standing", 10, [&] {
      Player player;
      player.roll(7);
      player.send(method, "/start");
      return player.state().pins_standing;
    });
  }
}

}  // namespace
}  // namespace bowling::api::check
