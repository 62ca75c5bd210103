#pragma once

#include <string>
#include <vector>

#include "tennis_game.hpp"
#include "tennis_set.hpp"

namespace tennis {

class Match {
 public:
  void point_won_by(Player player);

  std::string score() const;
  std::string call() const;

 private:
  void game_point_won_by(Player player);

  Game game_;
  Set set_;
  std::vector<Set> finished_sets_;
};

}  // namespace tennis
