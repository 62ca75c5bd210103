#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tally.hpp"
#include "tennis_game.hpp"
#include "tennis_set.hpp"

namespace tennis {

class Match {
 public:
  // Throws std::logic_error, and changes nothing, once the match is over.
  void point_won_by(Player player);

  std::string score() const;
  std::string call() const;
  Player server() const;
  std::optional<Player> winner() const;

  // Only finished games and sets count. A tiebreak is one game.
  int games_played() const;
  int sets_played() const;

 private:
  void game_point_won_by(Player player);
  void set_won_by(Player player);

  Game game_;
  Set set_;
  Tally sets_;
  std::vector<Set> finished_sets_;
  int games_in_finished_sets_ = 0;
  std::optional<Player> winner_;
};

}  // namespace tennis
