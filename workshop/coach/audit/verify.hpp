#pragma once

#include "model/exercise.hpp"

namespace kata {

struct VerifyOptions {
  bool refuses_warnings = false;
  bool tries_mutants = false;
};

// What is wrong with an exercise; nothing when it can be trusted. docs/exercises.md lists what is proved.
Words problems_of(const Exercise& exercise, VerifyOptions options);

}  // namespace kata
