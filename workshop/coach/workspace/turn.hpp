#pragma once

#include <chrono>
#include <string>

#include "ports/clock.hpp"
#include "ports/notes.hpp"

namespace kata {

// "4m", "90s", or a bare number of minutes. Throws Error for anything else.
std::chrono::seconds turn_length_in(const std::string& text);
// Counts down to a stored deadline, and stores one if no turn of that length is under way.
// Negative once the turn is over.
Duration time_left_in_turn(std::chrono::seconds length, Notes& notes, const Clock& clock);
void end_turn(Notes& notes);

}  // namespace kata
