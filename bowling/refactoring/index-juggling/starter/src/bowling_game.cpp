// This file smells on purpose: it juggles indexes, and the tenth frame is a special case everywhere.
#include "bowling_game.hpp"

#include <stdexcept>
#include <string>

namespace bowling {

void Game::roll(int pins) {
  if (is_over()) throw std::logic_error("the game is over");
  if (pins < 0 || pins > pins_standing()) {
    throw std::invalid_argument("cannot knock down " + std::to_string(pins) + " pins with " +
                                std::to_string(pins_standing()) + " left standing");
  }
  boxes_[pos_++] = pins;
  if (pins == 10 && pos_ % 2 == 1 && pos_ < 19) pos_++;
}

int Game::score() const { return score(10); }

int Game::score(int frames) const {
  if (frames < 0 || frames > 10) throw std::out_of_range("no such frame");
  int total = 0;
  for (int i = 0; i < frames * 2; i += 2) {
    total += boxes_[i] + boxes_[i + 1];
    if (i == 18) {
      total += boxes_[20];
    } else if (boxes_[i] == 10) {
      total += boxes_[i + 2];
      // not i + 4 in the ninth, the tenth has no gaps
      if (boxes_[i + 2] == 10 && i != 16) {
        total += boxes_[i + 4];
      } else {
        total += boxes_[i + 3];
      }
    } else if (boxes_[i] + boxes_[i + 1] == 10) {
      total += boxes_[i + 2];
    }
  }
  return total;
}

bool Game::is_strike(int frame) const {
  if (frame < 1 || frame > 10) throw std::out_of_range("no such frame");
  return boxes_[frame * 2 - 2] == 10;
}

bool Game::is_spare(int frame) const {
  if (frame < 1 || frame > 10) throw std::out_of_range("no such frame");
  const int i = frame * 2 - 1;
  return boxes_[i - 1] != 10 && boxes_[i - 1] + boxes_[i] == 10;
}

bool Game::is_scored(int frame) const {
  if (frame < 1 || frame > 10) throw std::out_of_range("no such frame");
  if (frame == 10) return is_over();
  const int i = (frame - 1) * 2;
  if (boxes_[i] == 10) {
    if (frame == 9) return pos_ > 19;
    return pos_ > (boxes_[i + 2] == 10 ? i + 4 : i + 3);
  }
  if (boxes_[i] + boxes_[i + 1] == 10) return pos_ > i + 2;
  return pos_ >= i + 2;
}

bool Game::is_over() const { return pos_ == 21 || (pos_ == 20 && boxes_[18] + boxes_[19] < 10); }

std::vector<int> Game::rolls_in(int frame) const {
  if (frame < 1 || frame > 10) throw std::out_of_range("no such frame");
  std::vector<int> rolls;
  for (int i = frame * 2 - 2; i < pos_ && i < (frame == 10 ? 21 : frame * 2); i++) {
    rolls.push_back(boxes_[i]);
    if (i < 18 && i % 2 == 0 && boxes_[i] == 10) break;
  }
  return rolls;
}

int Game::pins_standing() const {
  if (is_over()) return 0;
  if (pos_ == 20) {
    if (boxes_[18] == 10 && boxes_[19] != 10) return 10 - boxes_[19];
    return 10;
  }
  if (pos_ == 19 && boxes_[18] == 10) return 10;
  return pos_ % 2 == 0 ? 10 : 10 - boxes_[pos_ - 1];
}

}  // namespace bowling
