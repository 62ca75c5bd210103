#include "frame.hpp"

#include <algorithm>
#include <numeric>

namespace bowling {

void Frame::add(int pins) { rolls_.push_back(pins); }

bool Frame::is_strike() const { return !rolls_.empty() && rolls_[0] == pins_in_a_rack; }

bool Frame::is_spare() const {
  return !is_strike() && rolls_so_far() >= 2 && rolls_[0] + rolls_[1] == pins_in_a_rack;
}

bool Frame::is_bowled() const { return rolls_so_far() >= rolls_to_bowl(); }

bool Frame::is_scored() const { return rolls_so_far() == rolls_to_bowl() + bonus_rolls(); }

int Frame::score() const { return std::accumulate(rolls_.begin(), rolls_.end(), 0); }

// A cleared rack is set up again, which is how the tenth frame gets pins for its fill balls.
int Frame::pins_standing() const {
  int standing = pins_in_a_rack;
  for (const int pins : rolls_) {
    standing -= pins;
    if (standing == 0) standing = pins_in_a_rack;
  }
  return standing;
}

std::vector<int> Frame::own_rolls() const {
  const int own = std::min(rolls_so_far(), rolls_to_bowl());
  return {rolls_.begin(), rolls_.begin() + own};
}

const std::vector<int>& Frame::rolls_with_bonus() const { return rolls_; }

int Frame::rolls_so_far() const { return static_cast<int>(rolls_.size()); }

int Frame::rolls_to_bowl() const { return is_strike() ? 1 : 2; }

int Frame::bonus_rolls() const {
  if (is_strike()) return 2;
  if (is_spare()) return 1;
  return 0;
}

}  // namespace bowling
