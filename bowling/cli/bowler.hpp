#pragma once

#include <stdexcept>
#include <string>

#include "bowling_game.hpp"

namespace bowling {

// Plays a written game, and knows where in it a mistake is.
class Bowler {
 public:
  // Throws std::invalid_argument for a roll that the rules refuse.
  void roll(int pins) {
    try {
      game_.roll(pins);
    } catch (const std::logic_error& refusal) {
      throw mistake(refusal.what());
    }
    ++rolls_;
    is_second_ball_ = !is_second_ball_ && pins < pins_in_a_rack;
  }

  // Throws std::invalid_argument unless the frame before is finished. Fill balls may stand apart.
  void begin_frame() const {
    if (is_second_ball_ && !is_in_last_frame())
      throw mistake("the frame lacks its second ball: write - or 0 for no pins");
  }

  std::invalid_argument mistake(const std::string& problem) const {
    return std::invalid_argument("roll " + std::to_string(rolls_ + 1) + ": " + problem);
  }

  const Game& game() const { return game_; }
  bool is_second_ball() const { return is_second_ball_; }
  bool is_in_last_frame() const { return !game_.rolls_in(frames_in_a_game).empty(); }

 private:
  Game game_;
  int rolls_ = 0;
  bool is_second_ball_ = false;
};

}  // namespace bowling
