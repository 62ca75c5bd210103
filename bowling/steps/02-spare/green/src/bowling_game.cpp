#include "bowling_game.hpp"

namespace bowling {

void Game::roll(int pins) { rolls_.push_back(pins); }

int Game::score() const {
  int total = 0;
  for (int i = 0; i < rolls_so_far(); i += 2) {
    total += pins_at(i) + pins_at(i + 1);
    if (pins_at(i) + pins_at(i + 1) == 10) total += pins_at(i + 2);
  }
  return total;
}

int Game::rolls_so_far() const { return static_cast<int>(rolls_.size()); }

// A roll that is still to come counts as nothing.
int Game::pins_at(int roll) const { return roll < rolls_so_far() ? rolls_[roll] : 0; }

}  // namespace bowling
