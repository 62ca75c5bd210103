#include "tennis_match.hpp"

namespace tennis {

void Match::point_won_by(Player player) {
  game_.point_won_by(player);
  if (!game_.winner()) return;

  games_.add(player);
  game_ = Game();
  if (games_.higher() < 6 || games_.higher() - games_.lower() < 2) return;

  finished_sets_.push_back(games_);
  games_ = Tally();
}

std::string Match::score() const {
  std::string line;
  for (const Tally& set : finished_sets_) line += set.text() + " ";
  return line + games_.text();
}

std::string Match::call() const { return game_.call(); }

}  // namespace tennis
