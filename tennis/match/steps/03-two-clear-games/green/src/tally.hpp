#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include "tennis_game.hpp"

namespace tennis {

// How many games each player has won.
class Tally {
 public:
  void add(Player player) { ++won_[index_of(player)]; }

  int of(Player player) const { return won_[index_of(player)]; }
  int higher() const { return std::max(of(Player::one), of(Player::two)); }
  int lower() const { return std::min(of(Player::one), of(Player::two)); }
  std::string text() const { return std::to_string(of(Player::one)) + "-" + std::to_string(of(Player::two)); }

 private:
  static std::size_t index_of(Player player) { return static_cast<std::size_t>(player); }

  std::array<int, 2> won_{};
};

}  // namespace tennis
