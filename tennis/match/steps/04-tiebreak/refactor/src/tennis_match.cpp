#include "tennis_match.hpp"

namespace tennis {

void Match::point_won_by(Player player) {
  if (set_.in_tiebreak()) {
    set_.tiebreak_point_won_by(player);
  } else {
    game_point_won_by(player);
  }
  if (!set_.is_over()) return;

  finished_sets_.push_back(set_);
  set_ = Set();
}

std::string Match::score() const {
  std::string line;
  for (const Set& set : finished_sets_) line += set.score() + " ";
  return line + set_.score();
}

std::string Match::call() const {
  if (set_.in_tiebreak()) return set_.tiebreak().text();
  return game_.call();
}

void Match::game_point_won_by(Player player) {
  game_.point_won_by(player);
  if (!game_.winner()) return;

  set_.game_won_by(player);
  game_ = Game();
}

}  // namespace tennis
