// Each character of `points` names the winner of one point: "121" is Thirty-Fifteen.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "tennis_game.hpp"

namespace tennis::step_check {

inline Player player_for(char point) { return point == '1' ? Player::one : Player::two; }

inline Game after(const std::string& points, Game game = Game()) {
  for (const char point : points) game.point_won_by(player_for(point));
  return game;
}

// "At 2-1 (points to players 1, 2, 1)". The order is left out where it is plain, or too long to read.
inline std::string at(const std::string& points) {
  constexpr std::size_t longest_to_spell_out = 10;
  const auto one = std::count(points.begin(), points.end(), '1');
  const auto two = std::count(points.begin(), points.end(), '2');
  std::string score = "At " + std::to_string(one) + "-" + std::to_string(two);
  if (one == 0 || two == 0 || points.size() > longest_to_spell_out) return score;

  std::string order(1, points.front());
  for (const char point : points.substr(1)) order.append(", ").push_back(point);
  return score + " (points to players " + order + ")";
}

}  // namespace tennis::step_check
