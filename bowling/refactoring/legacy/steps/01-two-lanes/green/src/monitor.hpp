#pragma once

#include <ostream>

namespace bowling {

struct Roll {
  int frame;
  int pins;
  bool at_fresh_rack;
  bool clears_rack;
};

// The screen above one lane. The stream must outlive it.
class Monitor {
 public:
  explicit Monitor(std::ostream& out);

  void show_roll(const Roll& roll, int score);
  void show_game_over(int score);

 private:
  std::ostream* out_;
  int tens_in_a_row_ = 0;
};

}  // namespace bowling
