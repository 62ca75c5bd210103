#pragma once

#include <optional>

#include "model/entry.hpp"
#include "system/workspace.hpp"

namespace kata {

struct Undone {
  std::string destination;  // "run 7 (green)", "the state as taken"
  Words changed;
  int kept = 0;  // The run number that brings back what was replaced.
};

// Throws Error when the text is not a number.
int run_number_in(const std::string& text);
// Throws Refusal when there is no such run.
const Entry& require_run(const History& history, int number);

// Returns the files to that run, or else to the last green of this turn. Throws Refusal when there is none.
Undone undo(const Workspace& workspace, std::optional<int> run);
std::string text_of(const Undone& undone);

}  // namespace kata
