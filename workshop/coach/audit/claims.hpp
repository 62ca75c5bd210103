#pragma once

#include <string>
#include <vector>

#include "model/move.hpp"
#include "model/run.hpp"

namespace kata {

// Something that must be true of an exercise, and the code whose run shows it.
struct Claim {
  enum class Expect { green, not_green, red };

  std::string about;
  Snapshot code;
  Expect expect = Expect::green;

  bool holds_for(const Run& run) const;
};

using Claims = std::vector<Claim>;

// "01-spare, move 3 (red)"
std::string label_of(const Exercise& exercise, const Moves& moves, std::size_t index);
// The first is about the starter, and then comes one for each move.
Claims claims_of(const Exercise& exercise, const Moves& moves);

}  // namespace kata
