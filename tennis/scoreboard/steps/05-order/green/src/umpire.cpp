#include "umpire.hpp"

#include <string>

namespace tennis {

Umpire::Umpire(Display& display, Announcer& announcer) : display_(display), announcer_(announcer) {}

void Umpire::start() { show_score(); }

void Umpire::point_won_by(Player player) {
  game_.point_won_by(player);
  const bool wins_game = game_.winner().has_value();
  if (wins_game) {
    ++(player == Player::one ? games_one_ : games_two_);
    game_ = Game();
  }
  show_score();
  if (wins_game) announcer_.announce(player == Player::one ? "Game, player 1" : "Game, player 2");
}

void Umpire::show_score() {
  const std::string games = std::to_string(games_one_) + "-" + std::to_string(games_two_);
  display_.show(games, game_.call());
}

}  // namespace tennis
