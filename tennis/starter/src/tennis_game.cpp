#include "tennis_game.hpp"

namespace tennis {

void Game::point_won_by(Player /*player*/) {}

std::string Game::call() const { return "Love-all"; }

}  // namespace tennis
