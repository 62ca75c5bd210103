#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/exercises/exercise.hpp"
#include "ports/project.hpp"

namespace kata {

// A function as it was in the starter and as it is today. One of the two may be absent.
struct Comparison {
  std::string name;
  std::string file;
  std::optional<Function> starter{};
  std::optional<Function> today{};
};

std::vector<Comparison> compare_complexity(const Snapshot& code, const Exercise& exercise,
                                           const CodeReader& reader);

}  // namespace kata
