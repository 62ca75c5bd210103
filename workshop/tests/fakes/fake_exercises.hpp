#pragma once

#include "model/exercises/exercise.hpp"

namespace kata {

// src/game.cpp with the rules `spares` and `strikes`, and tests/game_test.cpp.
Snapshot game_with(bool spares, bool strikes, const std::string& tests);

// One exercise, "game": first spares, then strikes, each in one cycle and with one planted bug.
struct FakeExercises {
  FakeExercises();

  Snapshot workspace_for(const Exercise& exercise) const;

  Exercise game;
  Moves moves;
};

// The same game as a refactoring exercise, in which `gutter` must be preserved.
Exercise as_refactoring(Exercise game);

}  // namespace kata
