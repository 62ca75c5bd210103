#pragma once

#include "model/note_format.hpp"
#include "ports/notes.hpp"
#include "text/pieces.hpp"

namespace kata {

// The number of the room's round that a workspace is in, which each entry of its journal repeats. 0 for none.
inline int joined_round(const Notes& notes) {
  return whole_number(trimmed(body_of_note(notes.read("round")))).value_or(0);
}

inline void note_joined_round(int number, Notes& notes) {
  notes.write("round", as_a_note(std::to_string(number) + "\n"));
}

}  // namespace kata
