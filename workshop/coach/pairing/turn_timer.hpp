#pragma once

#include <chrono>
#include <string>

#include "system/workspace.hpp"

namespace kata {

// "4m", "90s", or a bare number of minutes. Throws Error for anything else.
std::chrono::seconds turn_length_in(const std::string& text);

// Counts down to a deadline stored in the repository, and stores one if no turn of that length is under way.
// Negative once the turn is over.
std::chrono::milliseconds time_left_in_turn(const Workspace& workspace, std::chrono::seconds length);

void end_turn(const Workspace& workspace);

}  // namespace kata
