#include "umpire.hpp"

#include <string>

namespace tennis {

Umpire::Umpire(Display& display, Announcer& /*announcer*/) : display_(display) {}

void Umpire::start() { show_score(); }

void Umpire::point_won_by(Player player) {
  game_.point_won_by(player);
  if (game_.winner()) {
    ++(player == Player::one ? games_one_ : games_two_);
    game_ = Game();
  }
  show_score();
}

void Umpire::show_score() {
  const std::string games = std::to_string(games_one_) + "-" + std::to_string(games_two_);
  display_.show(games, game_.call());
}

}  // namespace tennis
