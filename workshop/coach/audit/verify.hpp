#pragma once

#include "audit/trials.hpp"
#include "model/exercises/exercise.hpp"

namespace kata {

struct VerifyOptions {
  bool is_strict = false;
  bool tries_mutants = false;
};

// What is wrong with an exercise; nothing when it can be trusted. docs/exercises.md lists what is proved.
Sentences problems_of(const Exercise& exercise, const Moves& moves, VerifyOptions options,
                      const AuditTools& tools);

// What stays open, because the exercise lacks an optional part.
Sentences what_cannot_be_proved_of(const Exercise& exercise);

}  // namespace kata
