#pragma once

#include <string>
#include <vector>

#include "audit/trials.hpp"
#include "model/exercises/exercise.hpp"
#include "model/source/outline.hpp"

namespace kata {

struct Mutant {
  std::string file;
  int line = 0;
  std::string was;  // The line, before and after.
  std::string now;
  std::string text;      // The whole file, after.
  std::string reason{};  // Why no test can catch it, for a known equivalent.
  std::string function{};
  std::size_t offset = 0;
  bool never_runs = false;  // No test gets to its statement.
};

struct MutantReport {
  int caught = 0;
  std::vector<Mutant> missed;
  std::vector<Mutant> equivalent;
  Strings places_with_macros{};

  int tried() const { return caught + static_cast<int>(missed.size()); }
};

Mutant mutant_of(const std::string& file, const std::string& text, const Mutation& mutation);
// Changes src/ in one small way at a time, and sees whether the tests notice.
MutantReport hunt_mutants(const Snapshot& code, const Exercise& exercise, const AuditTools& tools);

}  // namespace kata
