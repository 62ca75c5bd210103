#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace scoring {

// Returns what to print for one game or match, or nothing for a heading. Throws std::invalid_argument to
// refuse it.
using Scorer = std::function<std::string(std::string_view text)>;

struct Input {
  std::optional<std::string> text;
  std::optional<std::string> file;  // "-" is standard input.
  bool wants_json = false;
};

// Scores the text or else each line of the file, and returns the exit code: 1 when any was refused.
// Throws std::runtime_error when there is neither, or the file cannot be read.
int score_input(const Input& input, const Scorer& scorer);

}  // namespace scoring
