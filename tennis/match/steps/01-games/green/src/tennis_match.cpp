#include "tennis_match.hpp"

namespace tennis {

void Match::point_won_by(Player player) {
  game_.point_won_by(player);
  if (!game_.winner()) return;

  ++(player == Player::one ? games_one_ : games_two_);
  game_ = Game();
}

std::string Match::score() const { return std::to_string(games_one_) + "-" + std::to_string(games_two_); }

std::string Match::call() const { return game_.call(); }

}  // namespace tennis
