#include "tennis_match.hpp"

namespace tennis {

void Match::point_won_by(Player player) {
  game_.point_won_by(player);
  if (!game_.winner()) return;

  games_.add(player);
  game_ = Game();
}

std::string Match::score() const { return games_.text(); }

std::string Match::call() const { return game_.call(); }

}  // namespace tennis
