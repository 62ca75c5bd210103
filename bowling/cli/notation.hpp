#pragma once

#include <string_view>

#include "bowling_game.hpp"

namespace bowling {

enum class Notation { detect, pins, marks };

// Reads pins ("10 7 3"), frames ("[[10],[7,3]]") or marks ("X 7/").
// Throws std::invalid_argument, naming the roll, for anything that is not a game or its beginning, and naming
// the readings for what could be two different games.
Game game_from(std::string_view text, Notation notation = Notation::detect);

}  // namespace bowling
