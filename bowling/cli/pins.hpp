#pragma once

#include <string_view>
#include <vector>

#include "bowling_game.hpp"
#include "tokens.hpp"

// Here a number is always a count of pins, and marks may stand among the numbers.
// Each function throws std::invalid_argument, naming the roll.
namespace bowling {

// 10 7 3 F 9.0
Game game_from_pins(const Tokens& tokens);

// {10} {7 3} {9 0}. A strike may be {10 0}.
Game game_from_frames(const std::vector<Tokens>& frames);

// [ 10 ] [ 7 3 ] [ 9 0 ]
Game game_from_bracketed_frames(const Tokens& tokens);

}  // namespace bowling
