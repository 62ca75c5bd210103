#pragma once

#include <string_view>

#include "bowling_game.hpp"
#include "tokens.hpp"

// For lines that can be read in more than one way. Each function takes the reading that makes a legal game,
// and throws std::invalid_argument when none does, or, naming them, when several do.
namespace bowling {

// "10,0;7,0" may be four rolls, two frames, or two numbers with a decimal comma.
Game game_from_grouped_pins(std::string_view text);

// "X 10" may be two strikes, or a strike, a 1 and a miss.
Game game_from_pins_or_marks(std::string_view text);

// Whether a 10 is joined to other marks or digits, as in "X1090" or "010". A tenth frame "X10" does not
// count.
bool has_joined_ten(const Tokens& tokens);

// "X1090" may be two strikes and a 9, or a strike, a 1 and a 9. Only for a line that has a joined ten.
Game game_with_joined_ten(std::string_view text);

}  // namespace bowling
