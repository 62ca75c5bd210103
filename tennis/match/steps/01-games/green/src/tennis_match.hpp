#pragma once

#include <string>

#include "tennis_game.hpp"

namespace tennis {

class Match {
 public:
  void point_won_by(Player player);

  std::string score() const;
  std::string call() const;

 private:
  Game game_;
  int games_one_ = 0;
  int games_two_ = 0;
};

}  // namespace tennis
