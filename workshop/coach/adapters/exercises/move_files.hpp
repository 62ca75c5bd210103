#pragma once

#include "adapters/os/files.hpp"
#include "model/move.hpp"

// How an exercise's folder keeps its moves: as whole files in format 1, and as patches since.

namespace kata {

// Throws Error, naming the file, for a mistake.
Moves read_moves(const Exercise& exercise, const fs::path& folder);
// With the starter and the solution, in the place of those that are there.
void write_moves(const Exercise& exercise, const Moves& moves, const fs::path& folder);

}  // namespace kata
