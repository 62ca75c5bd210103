#include "umpire.hpp"

#include <stdexcept>

namespace tennis {

Umpire::Umpire(Display& display, Announcer& announcer) : display_(display), announcer_(announcer) {}

void Umpire::start() { show_score(); }

void Umpire::point_won_by(Player player) {
  earlier_scores_.push_back(score_);
  score_.game.point_won_by(player);
  const bool wins_game = score_.game.winner().has_value();
  if (wins_game) finish_game(player);
  show_score();
  if (wins_game) announce_game(player);
}

void Umpire::take_back_point() {
  if (earlier_scores_.empty()) throw std::logic_error("there is no point to take back");

  score_ = earlier_scores_.back();
  earlier_scores_.pop_back();
  show_score();
}

void Umpire::finish_game(Player winner) {
  ++(winner == Player::one ? score_.games_one : score_.games_two);
  score_.game = Game();
}

void Umpire::announce_game(Player winner) {
  announcer_.announce(winner == Player::one ? "Game, player 1" : "Game, player 2");
}

void Umpire::show_score() {
  try {
    display_.show(games(), score_.game.call());
    display_is_down_ = false;
  } catch (const DisplayError&) {
    if (!display_is_down_) announcer_.announce("Please ignore the scoreboard");
    display_is_down_ = true;
  }
}

std::string Umpire::games() const {
  return std::to_string(score_.games_one) + "-" + std::to_string(score_.games_two);
}

}  // namespace tennis
