#pragma once

#include <string>

namespace kata {

// How far a pair's code has come through an exercise's steps. With no steps, it is not known.
struct Progress {
  int done = 0;
  int of = 0;
  std::string next{};     // The next step's goal; empty when all are done.
  bool preserved = true;  // False when a refactoring changed behaviour.

  bool is_known() const { return of > 0; }
  bool is_finished() const { return is_known() && done == of; }
  bool operator==(const Progress&) const = default;
};

}  // namespace kata
