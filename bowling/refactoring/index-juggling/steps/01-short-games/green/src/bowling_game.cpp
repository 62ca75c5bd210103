#include "bowling_game.hpp"

#include <span>
#include <stdexcept>
#include <string>

namespace bowling {

Game::Game(int frames) {
  if (frames < 1 || frames > frames_in_a_game)
    throw std::invalid_argument("a game has from 1 to 10 frames, not " + std::to_string(frames));
  frames_.resize(frames);
}

void Game::roll(int pins) {
  if (is_over()) throw std::logic_error("the game is over");
  if (pins < 0 || pins > pins_standing()) {
    throw std::invalid_argument("cannot knock down " + std::to_string(pins) + " pins when " +
                                std::to_string(pins_standing()) + " are standing");
  }

  // A roll counts for the frame in play, and for earlier frames that still await a bonus.
  for (Frame& frame : std::span(frames_).first(frame_in_play())) {
    if (!frame.is_scored()) frame.add(pins);
  }
}

int Game::score() const { return score(last_frame()); }

int Game::score(int frames) const { return frames == 0 ? 0 : numbered(frames).score() + score(frames - 1); }

bool Game::is_strike(int frame) const { return numbered(frame).is_strike(); }

bool Game::is_spare(int frame) const { return numbered(frame).is_spare(); }

bool Game::is_scored(int frame) const { return numbered(frame).is_scored(); }

bool Game::is_over() const { return is_scored(last_frame()); }

std::vector<int> Game::rolls_in(int frame) const {
  return frame == last_frame() ? numbered(frame).rolls_with_bonus() : numbered(frame).own_rolls();
}

int Game::pins_standing() const { return is_over() ? 0 : numbered(frame_in_play()).pins_standing(); }

int Game::last_frame() const { return static_cast<int>(frames_.size()); }

int Game::frame_in_play() const {
  int frame = 1;
  while (frame < last_frame() && numbered(frame).is_bowled()) ++frame;
  return frame;
}

const Frame& Game::numbered(int frame) const { return frames_.at(frame - 1); }

}  // namespace bowling
