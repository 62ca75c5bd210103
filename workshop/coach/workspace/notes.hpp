#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "model/files/approvals.hpp"
#include "model/files/names.hpp"
#include "ports/laptop.hpp"
#include "text/strings.hpp"

namespace kata {

// "4m", "90s", or a bare number of minutes. Throws Error for anything else.
std::chrono::seconds turn_length_in(const std::string& text);
// Counts down to a stored deadline, and stores one if no turn of that length is under way.
// Negative once the turn is over.
Duration time_left_in_turn(std::chrono::seconds length, Notes& notes, const Clock& clock);
void end_turn(Notes& notes);

// Only what the last run has received may be approved: an older file may hold output that was wrong.
void note_received(const std::vector<Received>& received, Notes& notes);
bool is_from_the_last_run(const Received& received, const Notes& notes);

// The number of the room's round that a workspace is in, which each entry of its journal repeats. 0 for none.
inline int joined_round(const Notes& notes) {
  return whole_number(trimmed(body_of_note(notes.read("round")))).value_or(0);
}

inline void note_joined_round(int number, Notes& notes) {
  notes.write("round", as_a_note(std::to_string(number) + "\n"));
}

}  // namespace kata
