#pragma once

#include <string>

#include "tally.hpp"
#include "tennis_game.hpp"

namespace tennis {

class Set {
 public:
  void game_won_by(Player player);

  bool is_over() const;
  std::string score() const;

 private:
  Tally games_;
};

}  // namespace tennis
