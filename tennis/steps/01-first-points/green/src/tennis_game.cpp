#include "tennis_game.hpp"

namespace tennis {

void Game::point_won_by(Player /*player*/) { ++points_one_; }

std::string Game::call() const {
  if (points_one_ == 1) return "Fifteen-Love";
  if (points_one_ == 2) return "Thirty-Love";
  if (points_one_ == 3) return "Forty-Love";
  return "Love-all";
}

}  // namespace tennis
