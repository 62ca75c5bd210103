#include "audit/complexity.hpp"

#include <algorithm>

#include "system/syntax.hpp"

namespace kata {

std::vector<Comparison> compare_complexity(const Snapshot& code, const Exercise& exercise) {
  std::vector<Comparison> rows;
  for (const auto& [file, outline] : outlines_of(code, "src/", exercise.packages)) {
    for (const auto& function : outline.functions)
      rows.push_back({.name = function.name, .file = file, .today = function});
  }
  for (const auto& [file, outline] : outlines_of(exercise.checkpoint(0), "src/", exercise.packages)) {
    for (const auto& function : outline.functions) {
      // Overloads share a name, and are paired in the order in which they are written.
      const auto row = std::find_if(rows.begin(), rows.end(), [&](const auto& each) {
        return each.name == function.name && !each.starter;
      });
      (row != rows.end() ? *row : rows.emplace_back(Comparison{function.name, file})).starter = function;
    }
  }
  return rows;
}

}  // namespace kata
