#include "bowling_game.hpp"

namespace bowling {
namespace {

constexpr int pins_in_a_rack = 10;

}  // namespace

void Game::roll(int pins) { rolls_.push_back(pins); }

int Game::score() const {
  int total = 0;
  int first = 0;
  while (first < rolls_so_far()) {
    if (pins_at(first) == pins_in_a_rack) {
      total += pins_in_a_rack + pins_at(first + 1) + pins_at(first + 2);
      first += 1;
    } else {
      total += pins_at(first) + pins_at(first + 1);
      if (spare_at(first)) total += pins_at(first + 2);
      first += 2;
    }
  }
  return total;
}

bool Game::spare_at(int first) const { return pins_at(first) + pins_at(first + 1) == pins_in_a_rack; }

int Game::rolls_so_far() const { return static_cast<int>(rolls_.size()); }

// A roll that is still to come counts as nothing.
int Game::pins_at(int roll) const { return roll < rolls_so_far() ? rolls_[roll] : 0; }

}  // namespace bowling
