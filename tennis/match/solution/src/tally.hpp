#pragma once

#include <string>

#include "tennis_game.hpp"

namespace tennis {

// How many points, games or sets each player has won.
class Tally {
 public:
  void add(Player player);

  int of(Player player) const;
  int total() const;
  int lower() const;
  // Whether a player has at least `target`, and leads by at least two.
  bool has_winner(int target) const;
  std::string text() const;

 private:
  int one_ = 0;
  int two_ = 0;
};

}  // namespace tennis
