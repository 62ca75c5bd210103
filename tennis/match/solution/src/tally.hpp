#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include "tennis_game.hpp"

namespace tennis {

// How many points, games or sets each player has won.
class Tally {
 public:
  void add(Player player) { ++won_[index_of(player)]; }

  int of(Player player) const { return won_[index_of(player)]; }
  int higher() const { return std::max(of(Player::one), of(Player::two)); }
  int lower() const { return std::min(of(Player::one), of(Player::two)); }
  int total() const { return of(Player::one) + of(Player::two); }
  bool is_won(int target) const { return higher() >= target && higher() - lower() >= clear_lead; }
  std::string text() const { return std::to_string(of(Player::one)) + "-" + std::to_string(of(Player::two)); }

 private:
  static constexpr int clear_lead = 2;

  static std::size_t index_of(Player player) { return static_cast<std::size_t>(player); }

  std::array<int, 2> won_{};
};

}  // namespace tennis
