#pragma once

#include <string_view>

#include "bowling_game.hpp"

// For lines that can be read in more than one way. Each function takes the reading that makes a legal game,
// and throws std::invalid_argument when none does, or, naming them, when several do.
namespace bowling {

// "10,0;7,0" may be four rolls, two frames, or two numbers with a decimal comma.
Game game_from_grouped_pins(std::string_view text);

// "X 10" may be two strikes, or a strike, a 1 and a miss.
Game game_from_pins_or_marks(std::string_view text);

}  // namespace bowling
