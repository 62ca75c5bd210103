#include <gtest/gtest.h>

#include <set>
#include <string>

#include "example.hpp"
#include "player.hpp"

namespace bowling::api::check {
namespace {

bool ten_rolls_are_accepted(Player& player) {
  for (int ball = 0; ball < 10; ++ball) {
    if (player.roll_with_no_body().status != 200) return false;
  }
  return true;
}

std::string game_with(unsigned seed) {
  Player player(seed);
  for (int ball = 0; ball < 10; ++ball) player.roll_with_no_body();
  return player.send("GET", "/state").body;
}

// Asks the routes directly, as 400 requests over HTTP would be slow.
std::set<int> first_balls_of_200_games() {
  const Routes routes = api_routes(1);
  std::set<int> fallen;
  for (int game = 0; game < 200; ++game) {
    respond(routes, {"POST", "/start", ""});
    fallen.insert(card_in(respond(routes, {"POST", "/roll", ""})).total);
  }
  return fallen;
}

TEST(Check, TheSeedDecidesTheGame) {
  example::should("Ten rolls with no body should play different games for the seeds 5 and 6",
                  [] { return game_with(5) != game_with(6); });
  example::should("Ten rolls with no body should play the same game on two servers with the seed 5", [] {
    const std::string first_game = game_with(5);
    return game_with(5) == first_game;
  });
}

TEST(Check, OnlyPinsThatStandCanFall) {
  for (const unsigned seed : {5U, 6U}) {
    should_answer("With the seed " + std::to_string(seed) + ", each of ten rolls with no body should get 200",
                  ten_rolls_are_accepted, seed);
  }
}

TEST(Check, AnyNumberOfPinsCanFall) {
  example::should_be("Over 200 games on one server, the set of scores for the first ball",
                     std::set{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, first_balls_of_200_games);
}

}  // namespace
}  // namespace bowling::api::check
