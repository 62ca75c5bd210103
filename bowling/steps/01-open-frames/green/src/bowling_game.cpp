#include "bowling_game.hpp"

namespace bowling {

void Game::roll(int pins) { score_ += pins; }

int Game::score() const { return score_; }

}  // namespace bowling
