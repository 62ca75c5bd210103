#include "umpire.hpp"

#include <string>

namespace tennis {

Umpire::Umpire(Display& display, Announcer& announcer) : display_(display), announcer_(announcer) {}

void Umpire::start() { show_score(); }

void Umpire::point_won_by(Player player) {
  game_.point_won_by(player);
  const bool wins_game = game_.winner().has_value();
  if (wins_game) count_game(player);
  show_score();
  if (wins_game) announce_game(player);
}

void Umpire::count_game(Player winner) {
  ++(winner == Player::one ? games_one_ : games_two_);
  game_ = Game();
}

void Umpire::announce_game(Player winner) {
  announcer_.announce(winner == Player::one ? "Game, player 1" : "Game, player 2");
}

void Umpire::show_score() {
  const std::string games = std::to_string(games_one_) + "-" + std::to_string(games_two_);
  display_.show(games, game_.call());
}

}  // namespace tennis
