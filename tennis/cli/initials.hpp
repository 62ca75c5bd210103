#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "players.hpp"

namespace tennis {

// What to tell someone who wrote each winner as one letter, as in "AABA", and left out --players.
// Nothing for any other line.
std::optional<std::string> advice_on_initials(std::string_view line);

// These two take a line of the point-by-point letters S, A, R and D.

// Each of its letters begins a word of the names.
bool are_initials_of(const Players& players, std::string_view letters);
// Nothing shows that they are no initials, and as initials they could give another score.
bool could_be_initials(std::string_view letters, bool is_one_game);

}  // namespace tennis
