#include "bowling_game.hpp"

#include <span>

namespace bowling {

void Game::roll(int pins) {
  // A roll counts for the frame in play, and for earlier frames that still await a bonus.
  for (Frame& frame : std::span(frames_).first(frame_in_play())) {
    if (!frame.is_scored()) frame.add(pins);
  }
}

int Game::score() const { return score(frames_in_a_game); }

int Game::score(int frames) const { return frames == 0 ? 0 : numbered(frames).score() + score(frames - 1); }

bool Game::is_strike(int frame) const { return numbered(frame).is_strike(); }

bool Game::is_spare(int frame) const { return numbered(frame).is_spare(); }

int Game::frame_in_play() const {
  int frame = 1;
  while (frame < frames_in_a_game && numbered(frame).is_bowled()) ++frame;
  return frame;
}

const Frame& Game::numbered(int frame) const { return frames_.at(frame - 1); }

}  // namespace bowling
