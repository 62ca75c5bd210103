#pragma once

#include <string>

#include "score_card.hpp"

namespace bowling {

// {"total":10,"complete":false,"frames":[{"marks":"1/","rolls":[1,9],"running":null}]}
std::string card_json(const ScoreCard& card);

// The same, and then "frame":2,"pins_standing":10
std::string state_json(const ScoreCard& card);

}  // namespace bowling
