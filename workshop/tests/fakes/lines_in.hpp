#pragma once

#include <vector>

#include "scoring/line_reader.hpp"

namespace scoring {

// As a reader finds them in a file that arrives in pieces.
inline std::vector<std::string> lines_in(std::string_view text, std::size_t bytes_at_a_time) {
  LineReader reader([&] {
    const std::string_view piece = text.substr(0, bytes_at_a_time);
    text.remove_prefix(piece.size());
    return piece;
  });
  std::vector<std::string> lines;
  while (const auto line = reader.next()) lines.push_back(line->is_too_long ? "too long" : line->text);
  return lines;
}

}  // namespace scoring
