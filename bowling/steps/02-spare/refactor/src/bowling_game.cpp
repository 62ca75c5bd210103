#include "bowling_game.hpp"

namespace bowling {
namespace {

constexpr int pins_in_a_rack = 10;

}  // namespace

void Game::roll(int pins) { rolls_.push_back(pins); }

int Game::score() const {
  int total = 0;
  for (int first = 0; first < rolls_so_far(); first += 2) {
    total += pins_at(first) + pins_at(first + 1);
    if (spare_at(first)) total += pins_at(first + 2);
  }
  return total;
}

bool Game::spare_at(int first) const { return pins_at(first) + pins_at(first + 1) == pins_in_a_rack; }

int Game::rolls_so_far() const { return static_cast<int>(rolls_.size()); }

// A roll that is still to come counts as nothing.
int Game::pins_at(int roll) const { return roll < rolls_so_far() ? rolls_[roll] : 0; }

}  // namespace bowling
