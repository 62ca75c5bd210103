#pragma once

#include <string>

#include "model/exercise.hpp"
#include "ports/notes.hpp"

namespace kata {

struct Hint {
  int number = 0;  // From 1; 0 when every step is done.
  int of = 0;
  std::string text{};
};

// Each call gives the step's next hint, and after the last begins again.
Hint next_hint(const Exercise& exercise, const Progress& progress, Notes& notes);

}  // namespace kata
