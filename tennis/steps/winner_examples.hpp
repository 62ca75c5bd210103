// For the steps that have declared winner().
#pragma once

#include <string>

#include "example.hpp"
#include "played_points.hpp"

namespace tennis::step_check {

inline void winner_should_be(const std::string& points, Player player) {
  const std::string name = player == Player::one ? "player 1" : "player 2";
  example::try_out(at(points) + " the winner should be " + name, [&] {
    const auto winner = after(points).winner();
    if (!winner) return "and there is none";
    return winner == player ? "" : "and is the other player";
  });
}

inline void should_have_no_winner(const std::string& points) {
  example::try_out(at(points) + " there should be no winner yet",
                   [&] { return after(points).winner() ? "but winner() gives one" : ""; });
}

}  // namespace tennis::step_check
