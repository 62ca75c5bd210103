#pragma once

#include <string>
#include <string_view>

namespace bowling {

struct LabelledGame {
  std::string label;  // A name, a date, or both. Empty if the line has neither.
  std::string_view rolls;
};

// What could be a mistyped roll is never taken for a label.
LabelledGame labelled_game_in(std::string_view line);

// Whether a line before the first game is a title, or the names of its columns.
bool is_a_heading(std::string_view line);

}  // namespace bowling
