#include "audit/complexity.hpp"

#include <algorithm>

namespace kata {

std::vector<Comparison> compare_complexity(const Snapshot& code, const Exercise& exercise,
                                           const CodeReader& reader) {
  std::vector<Comparison> rows;
  for (const auto& [file, outline] : reader.outlines_of(code, "src/")) {
    for (const auto& function : outline.functions)
      rows.push_back({.name = function.name, .file = file, .today = function});
  }
  for (const auto& [file, outline] : reader.outlines_of(exercise.first_code(), "src/")) {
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
