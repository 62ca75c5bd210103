// This file smells on purpose: global state, console output, and almost no tests.
#pragma once

#include <vector>

namespace bowling {

constexpr int frames_in_a_game = 10;
constexpr int pins_in_a_rack = 10;

// Frames are numbered from 1. Asking about one that does not exist throws std::out_of_range.
class Game {
 public:
  Game();

  // Throws std::invalid_argument for an impossible roll, and std::logic_error once the game is over.
  // Either leaves the game as it was.
  void roll(int pins);

  // Bonuses count as far as they are known.
  int score() const;
  int score(int frames) const;

  bool is_strike(int frame) const;
  bool is_spare(int frame) const;
  bool is_scored(int frame) const;
  bool is_over() const;

  // The tenth frame's rolls include its fill balls.
  std::vector<int> rolls_in(int frame) const;
  int pins_standing() const;
};

}  // namespace bowling
