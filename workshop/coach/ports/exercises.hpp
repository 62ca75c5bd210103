#pragma once

#include <string>
#include <vector>

#include "model/exercises/exercise.hpp"

namespace kata {

class Exercises {
 public:
  struct Contents {
    std::vector<Exercise> exercises;
    Sentences mistakes{};
  };

  virtual ~Exercises() = default;

  // A mistake in one exercise does not hide the others.
  virtual Contents contents() const = 0;
  virtual bool has(const std::string& name) const = 0;

  // With all that it takes from other exercises. Throws Error when it is unknown or has a mistake.
  virtual Exercise exercise(const std::string& name) const = 0;
  // The worked solution, which takes longer to read. Throws Error for a mistake.
  virtual Moves moves_of(const Exercise& exercise) const = 0;
  // A new workspace, but for the name of its pair.
  virtual Snapshot workspace_for(const Exercise& exercise) const = 0;
  // The files that record() replaces.
  virtual Snapshot recorded_files(const Exercise& exercise) const = 0;
  // Stores another starter and worked solution.
  virtual void record(const Exercise& exercise, const Moves& moves) = 0;
};

}  // namespace kata
