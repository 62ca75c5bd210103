#pragma once

#include <vector>

namespace bowling {

class Game {
 public:
  void roll(int pins);

  // Bonuses count as far as they are known.
  int score() const;

 private:
  int rolls_so_far() const;
  int pins_at(int roll) const;

  std::vector<int> rolls_;
};

}  // namespace bowling
