#pragma once

#include <string>

#include "adapters/os/files.hpp"
#include "model/exercises/exercise.hpp"

namespace kata {

// Bugs are edits to the solution, so they cannot be read before a recording has written that.
enum class Bugs { read, unread };

// Reads one exercise, without what it takes from others. Throws Error, with file and line, for a mistake.
Exercise read_exercise(const std::string& name, const fs::path& folder, Bugs bugs);
// With Unix line ends, however they were saved.
Snapshot texts_in(const fs::path& folder);

// Moves are whole files in format 1, and patches since. Throws Error, naming the file, for a mistake.
Moves read_moves(const Exercise& exercise, const fs::path& folder);
// With the starter and the solution, in the place of those that are there.
void write_moves(const Exercise& exercise, const Moves& moves, const fs::path& folder);

}  // namespace kata
