#include "tennis_match.hpp"

namespace tennis {

void Match::point_won_by(Player player) {
  game_.point_won_by(player);
  if (!game_.winner()) return;

  set_.game_won_by(player);
  game_ = Game();
  if (!set_.is_over()) return;

  finished_sets_.push_back(set_);
  set_ = Set();
}

std::string Match::score() const {
  std::string line;
  for (const Set& set : finished_sets_) line += set.score() + " ";
  return line + set_.score();
}

std::string Match::call() const { return game_.call(); }

}  // namespace tennis
