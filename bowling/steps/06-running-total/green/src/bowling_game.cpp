#include "bowling_game.hpp"

namespace bowling {
namespace {

constexpr int pins_in_a_rack = 10;
constexpr int frames_in_a_game = 10;

}  // namespace

void Game::roll(int pins) { rolls_.push_back(pins); }

int Game::score() const {
  int total = 0;
  int first = 0;
  for (int frame = 1; frame <= frames_in_a_game; ++frame) {
    total += score_at(first);
    first = frame_after(first);
  }
  return total;
}

int Game::score(int frames) const {
  int total = 0;
  int first = 0;
  for (int frame = 1; frame <= frames; ++frame) {
    total += score_at(first);
    first = frame_after(first);
  }
  return total;
}

int Game::score_at(int first) const {
  if (strike_at(first)) return pins_in_a_rack + pins_at(first + 1) + pins_at(first + 2);
  if (spare_at(first)) return pins_in_a_rack + pins_at(first + 2);
  return pins_at(first) + pins_at(first + 1);
}

int Game::frame_after(int first) const { return first + (strike_at(first) ? 1 : 2); }

bool Game::strike_at(int first) const { return pins_at(first) == pins_in_a_rack; }

bool Game::spare_at(int first) const { return pins_at(first) + pins_at(first + 1) == pins_in_a_rack; }

int Game::rolls_so_far() const { return static_cast<int>(rolls_.size()); }

// A roll that is still to come counts as nothing.
int Game::pins_at(int roll) const { return roll < rolls_so_far() ? rolls_[roll] : 0; }

}  // namespace bowling
