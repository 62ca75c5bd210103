#pragma once

#include <string>

#include "players.hpp"
#include "tennis_match.hpp"

namespace tennis {

// A row for each player and a column for each set, with the call below.
std::string scoreboard(const Match& match, const Players& players);

// {"score":"7-6(5) 2-1","call":"Fifteen-Love","server":2,"winner":null}; nobody serves once there is a
// winner.
std::string match_json(const Match& match);

// {"call":"Ann Won","winner":1}
std::string game_json(const Game& game);

}  // namespace tennis
