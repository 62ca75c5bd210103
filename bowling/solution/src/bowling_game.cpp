#include "bowling_game.hpp"

#include <span>
#include <stdexcept>
#include <string>

namespace bowling {
namespace {

void require_frame(int frame) {
  if (frame < 1 || frame > frames_in_a_game) {
    throw std::out_of_range("there is no frame " + std::to_string(frame));
  }
}

void require_possible(int pins, int standing) {
  if (pins < 0 || pins > standing) {
    throw std::invalid_argument("cannot knock down " + std::to_string(pins) + " pins when " +
                                std::to_string(standing) + (standing == 1 ? " is" : " are") + " standing");
  }
}

}  // namespace

void Game::roll(int pins) {
  if (is_over()) throw std::logic_error("the game is over");
  require_possible(pins, pins_standing());

  // A roll counts for the frame in play, and for earlier frames that still await a bonus.
  for (Frame& frame : std::span(frames_).first(frame_in_play())) {
    if (!frame.is_scored()) frame.add(pins);
  }
}

int Game::score() const { return score(frames_in_a_game); }

int Game::score(int frames) const {
  if (frames == 0) return 0;
  require_frame(frames);

  int total = 0;
  for (int frame = 1; frame <= frames; ++frame) total += numbered(frame).score();
  return total;
}

bool Game::is_strike(int frame) const { return numbered(frame).is_strike(); }

bool Game::is_spare(int frame) const { return numbered(frame).is_spare(); }

bool Game::is_scored(int frame) const { return numbered(frame).is_scored(); }

bool Game::is_over() const { return is_scored(frames_in_a_game); }

std::vector<int> Game::rolls_in(int frame) const {
  const bool bonus_is_fill_balls = frame == frames_in_a_game;
  return bonus_is_fill_balls ? numbered(frame).rolls_with_bonus() : numbered(frame).own_rolls();
}

int Game::pins_standing() const {
  if (is_over()) return 0;
  return numbered(frame_in_play()).pins_standing();
}

// The first frame that lacks a roll of its own. The tenth stays in play for its fill balls.
int Game::frame_in_play() const {
  for (int frame = 1; frame < frames_in_a_game; ++frame) {
    if (!numbered(frame).is_bowled()) return frame;
  }
  return frames_in_a_game;
}

const Frame& Game::numbered(int frame) const {
  require_frame(frame);
  return frames_[frame - 1];
}

}  // namespace bowling
