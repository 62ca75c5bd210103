#include "monitor.hpp"

#include <string>

#include "frame.hpp"

namespace bowling {
namespace {

constexpr int tens_in_a_turkey = 3;

std::string mark_for(const Roll& roll) {
  if (roll.clears_rack) return roll.at_fresh_rack ? "X" : "/";
  return roll.pins == 0 ? "-" : std::to_string(roll.pins);
}

}  // namespace

Monitor::Monitor(std::ostream& out) : out_(&out) {}

void Monitor::show_roll(const Roll& roll, int score) {
  *out_ << "Frame " << roll.frame << ": " << mark_for(roll) << " (" << score << ")\n";

  // A spare after a gutter ball counts too. That looks like a bug, but it is what the lanes have always
  // shown.
  tens_in_a_row_ = roll.pins == pins_in_a_rack ? tens_in_a_row_ + 1 : 0;
  if (tens_in_a_row_ == tens_in_a_turkey) *out_ << "TURKEY!\n";
}

void Monitor::show_game_over(int score) { *out_ << "Game over: " << score << "\n"; }

}  // namespace bowling
