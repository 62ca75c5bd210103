#pragma once

#include <string_view>

#include "model/round.hpp"

namespace kata {

// The message of a round's commit. docs/formats.md has the fields.
std::string message_of(const Round& round);

// Anyone in a room can write one, so what cannot be read is a round with a problem.
Round round_from(std::string_view message);

}  // namespace kata
