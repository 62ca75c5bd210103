#pragma once

#include <vector>

namespace bowling {

// Frames are numbered from 1. Asking about one that does not exist throws std::out_of_range.
class Game {
 public:
  void roll(int pins);

  // Bonuses count as far as they are known.
  int score() const;
  int score(int frames) const;

  bool is_strike(int frame) const;
  bool is_spare(int frame) const;

 private:
  int first_roll_of(int frame) const;

  // A frame is known by the index of its first roll.
  int score_at(int first) const;
  int frame_after(int first) const;
  bool strike_at(int first) const;
  bool spare_at(int first) const;

  int rolls_so_far() const;
  int pins_at(int roll) const;

  std::vector<int> rolls_;
};

}  // namespace bowling
