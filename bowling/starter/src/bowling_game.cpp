#include "bowling_game.hpp"

namespace bowling {

void Game::roll(int /*pins*/) {}

int Game::score() const { return 0; }

}  // namespace bowling
