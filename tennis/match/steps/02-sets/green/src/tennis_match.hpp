#pragma once

#include <string>
#include <vector>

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
  std::vector<Tally> finished_sets_;
};

}  // namespace tennis
