#include <gtest/gtest.h>

#include <string>

#include "card_json.hpp"
#include "player.hpp"

namespace bowling::api::check {
namespace {

TEST(Check, StateShowsANewGame) {
  const std::string new_game = state_json(score_card(Game()));

  should_answer("Before any roll, GET /state should answer 200 " + new_game, [&](Player& player) {
    const Response response = player.send("GET", "/state");
    return response.status == 200 && response.body == new_game;
  });
}

}  // namespace
}  // namespace bowling::api::check
