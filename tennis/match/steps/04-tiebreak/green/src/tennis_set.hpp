#pragma once

#include <string>

#include "tally.hpp"
#include "tennis_game.hpp"

namespace tennis {

class Set {
 public:
  void game_won_by(Player player);
  void tiebreak_point_won_by(Player player);

  bool in_tiebreak() const;
  bool is_over() const;
  const Tally& tiebreak() const;
  std::string score() const;

 private:
  bool tiebreak_is_over() const;

  Tally games_;
  Tally tiebreak_;
};

}  // namespace tennis
