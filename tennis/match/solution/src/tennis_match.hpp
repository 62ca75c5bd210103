#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tally.hpp"
#include "tennis_game.hpp"
#include "tennis_set.hpp"

namespace tennis {

enum class FinalSet {
  tiebreak,        // like every other set
  tiebreak10,      // a ten-point tiebreak at 6-6
  tiebreak_at_12,  // a seven-point tiebreak at 12-12
  advantage,       // no tiebreak
  match_tiebreak,  // a ten-point tiebreak instead of the set
};

struct Rules {
  int best_of = 3;
  bool no_ad = false;
  FinalSet final_set = FinalSet::tiebreak;
  Player first_server = Player::one;
};

class Match {
 public:
  Match() = default;
  // Both throw std::invalid_argument unless the match is the best of 3 or 5 sets.
  explicit Match(Rules rules);
  Match(Rules rules, std::string name_one, std::string name_two);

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
  struct Names {
    std::string one;
    std::string two;
  };

  void game_point_won_by(Player player);
  void set_won_by(Player player);
  bool is_deciding_point() const;
  Game new_game() const;
  std::string name_of(Player player) const;

  Set& current_set() { return sets_.back(); }
  const Set& current_set() const { return sets_.back(); }

  Rules rules_;
  std::optional<Names> names_;
  Game game_;
  std::vector<Set> sets_{Set()};
  Tally sets_won_;
};

}  // namespace tennis
