// For the checks of an umpire who is told about points.
#pragma once

#include <string>

#include "court_examples.hpp"
#include "tennis_game.hpp"

namespace court_examples {

constexpr tennis::Player one = tennis::Player::one;
constexpr tennis::Player two = tennis::Player::two;

inline Event points(tennis::Player player, int count) {
  const std::string how_many = std::to_string(count) + (count == 1 ? " point" : " points");
  return {how_many + (player == one ? " to player 1" : " to player 2"), [=](Court& court) {
            for (int point = 0; point < count; ++point) court.umpire.point_won_by(player);
          }};
}

}  // namespace court_examples
