#pragma once

#include "bowler.hpp"

namespace bowling {

// Each token is some frames, or every token is one roll. Throws std::invalid_argument, naming the roll.
Game game_from_marks(const Tokens& tokens);

}  // namespace bowling
