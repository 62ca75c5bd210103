#include "bowling_game.hpp"

#include <span>
#include <stdexcept>
#include <string>

namespace bowling {

void Game::roll(int pins) {
  if (is_over()) throw std::logic_error("the game is over");
  if (pins < 0 || pins > pins_standing()) {
    throw std::invalid_argument("cannot knock down " + std::to_string(pins) + " pins when " +
                                std::to_string(pins_standing()) + " are standing");
  }

  const int frame_before = frame_in_play();

  // A roll counts for the frame in play, and for earlier frames that still await a bonus.
  for (Frame& frame : std::span(frames_).first(frame_in_play())) {
    if (!frame.is_scored()) frame.add(pins);
  }

  pins_standing_ -= pins;
  if (pins_standing_ == 0 || frame_in_play() != frame_before) pins_standing_ = pins_in_a_rack;
}

int Game::score() const { return score(frames_in_a_game); }

int Game::score(int frames) const { return frames == 0 ? 0 : numbered(frames).score() + score(frames - 1); }

bool Game::is_strike(int frame) const { return numbered(frame).is_strike(); }

bool Game::is_spare(int frame) const { return numbered(frame).is_spare(); }

bool Game::is_over() const { return numbered(frames_in_a_game).is_scored(); }

int Game::pins_standing() const { return is_over() ? 0 : pins_standing_; }

int Game::frame_in_play() const {
  int frame = 1;
  while (frame < frames_in_a_game && numbered(frame).is_bowled()) ++frame;
  return frame;
}

const Frame& Game::numbered(int frame) const { return frames_.at(frame - 1); }

}  // namespace bowling
