#pragma once

#include <vector>

namespace bowling {

class Game {
 public:
  void roll(int pins);

  // Bonuses count as far as they are known.
  int score() const;

 private:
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
