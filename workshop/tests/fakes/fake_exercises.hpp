#pragma once

#include "ports/exercises.hpp"

namespace kata {

// src/game.cpp with the rules `spares` and `strikes`, and tests/game_test.cpp.
Snapshot game_with(bool spares, bool strikes, const std::string& tests);

// One exercise, "game": first spares, then strikes, each in one cycle and with one planted bug.
class FakeExercises : public Exercises {
 public:
  FakeExercises();

  Contents contents() const override { return {{game}}; }
  bool has(const std::string& name) const override { return name == game.name; }
  Exercise exercise(const std::string& name) const override;
  Moves moves_of(const Exercise& /*exercise*/) const override { return moves; }
  Snapshot workspace_for(const Exercise& exercise) const override;
  Snapshot recorded_files(const Exercise& exercise) const override {
    return moved_to("solution/", exercise.solution);
  }
  void record(const Exercise& exercise, const Moves& recorded) override;

  Exercise game;
  Moves moves;
};

// The same game as a refactoring exercise, in which `gutter` must be preserved.
Exercise as_refactoring(Exercise game);

}  // namespace kata
