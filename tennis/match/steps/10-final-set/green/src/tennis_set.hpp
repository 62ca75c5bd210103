#pragma once

#include <optional>
#include <string>

#include "tally.hpp"
#include "tennis_game.hpp"

namespace tennis {

struct SetFormat {
  std::optional<int> tiebreak_at = 6;  // games all
  int tiebreak_points = 7;
};

class Set {
 public:
  Set() = default;
  explicit Set(SetFormat format);

  void game_won_by(Player player);
  void tiebreak_point_won_by(Player player);

  bool in_tiebreak() const;
  bool is_over() const;
  int games_played() const;
  const Tally& tiebreak() const;
  std::string score() const;

 private:
  bool tiebreak_is_over() const;

  SetFormat format_;
  Tally games_;
  Tally tiebreak_;
};

}  // namespace tennis
