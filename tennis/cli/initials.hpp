#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tennis {

// What to tell someone who wrote each winner as one letter, as in "AABA", and left out --players.
// Nothing for any other line.
std::optional<std::string> advice_on_initials(std::string_view line);

// For a file's line, without --players. One that is all A or all D is more likely an initial than aces or
// double faults. Throws std::invalid_argument for it.
void refuse_a_lone_initial(std::string_view line);

}  // namespace tennis
