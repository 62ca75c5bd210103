#pragma once

#include <array>

#include "frame.hpp"

namespace bowling {

constexpr int frames_in_a_game = 10;

// Frames are numbered from 1. Asking about one that does not exist throws std::out_of_range.
class Game {
 public:
  // Throws std::logic_error once the game is over, and leaves the game as it was.
  void roll(int pins);

  // Bonuses count as far as they are known.
  int score() const;
  int score(int frames) const;

  bool is_strike(int frame) const;
  bool is_spare(int frame) const;
  bool is_over() const;

 private:
  int frame_in_play() const;
  const Frame& numbered(int frame) const;

  std::array<Frame, frames_in_a_game> frames_;
};

}  // namespace bowling
