#pragma once

#include <string>

#include "tennis_game.hpp"

namespace tennis {

class Match {
 public:
  void point_won_by(Player player);

  std::string score() const;
};

}  // namespace tennis
