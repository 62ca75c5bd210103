#pragma once

#include <string>

#include "tally.hpp"
#include "tennis_game.hpp"

namespace tennis {

class Match {
 public:
  void point_won_by(Player player);

  std::string score() const;
  std::string call() const;

 private:
  Game game_;
  Tally games_;
};

}  // namespace tennis
