#pragma once

#include <string>
#include <vector>

#include "model/exercise.hpp"
#include "system/git.hpp"

namespace kata {

struct WrittenBranch {
  std::string name;
  std::string commit;
  std::string refusal{};  // Why the branch was left where it is; empty when it was written.
};

// Writes starter/<exercise> and, for a TDD exercise, solution/<exercise> with a commit for each move.
// The same exercise always gives the same hashes.
std::vector<WrittenBranch> write_branches(const Git& git, const Exercise& exercise);

}  // namespace kata
