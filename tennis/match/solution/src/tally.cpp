#include "tally.hpp"

#include <algorithm>

namespace tennis {

void Tally::add(Player player) { ++(player == Player::one ? one_ : two_); }

int Tally::of(Player player) const { return player == Player::one ? one_ : two_; }

int Tally::total() const { return one_ + two_; }

int Tally::lower() const { return std::min(one_, two_); }

bool Tally::has_winner(int target) const {
  const int higher = std::max(one_, two_);
  return higher >= target && higher - lower() >= 2;
}

std::string Tally::text() const { return std::to_string(one_) + "-" + std::to_string(two_); }

}  // namespace tennis
