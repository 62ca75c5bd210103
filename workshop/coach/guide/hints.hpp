#pragma once

#include <string>

#include "model/exercise.hpp"
#include "model/progress.hpp"
#include "system/files.hpp"

namespace kata {

struct Hint {
  int number = 0;  // From 1; 0 when every step is done.
  int of = 0;
  std::string text;
};

// Each call gives the step's next hint, and after the last begins again.
Hint next_hint(const Exercise& exercise, const Progress& progress, const fs::path& workspace);
std::string text_of(const Hint& hint);

}  // namespace kata
