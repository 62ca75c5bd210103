#include "bowling_game.hpp"

#include <iostream>
#include <span>
#include <stdexcept>

namespace bowling {

Game::Game() : Game(std::cout) {}

Game::Game(std::ostream& monitor) : monitor_(monitor) {}

void Game::roll(int pins) {
  if (is_over()) throw std::logic_error("GAME OVER");
  if (pins < 0 || pins > pins_standing()) throw std::invalid_argument("BAD PIN COUNT");

  const Roll this_roll = describe(pins);
  count(pins);
  monitor_.show_roll(this_roll, score());
  if (is_over()) monitor_.show_game_over(score());
}

int Game::score() const { return score(frames_in_a_game); }

int Game::score(int frames) const { return frames == 0 ? 0 : numbered(frames).score() + score(frames - 1); }

bool Game::is_strike(int frame) const { return numbered(frame).is_strike(); }

bool Game::is_spare(int frame) const { return numbered(frame).is_spare(); }

bool Game::is_scored(int frame) const { return numbered(frame).is_scored(); }

bool Game::is_over() const { return is_scored(frames_in_a_game); }

std::vector<int> Game::rolls_in(int frame) const {
  return frame == frames_in_a_game ? numbered(frame).rolls_with_bonus() : numbered(frame).own_rolls();
}

int Game::pins_standing() const { return is_over() ? 0 : numbered(frame_in_play()).pins_standing(); }

Roll Game::describe(int pins) const {
  return {.frame = frame_in_play(),
          .pins = pins,
          .at_fresh_rack = numbered(frame_in_play()).has_fresh_rack(),
          .clears_rack = pins == pins_standing()};
}

void Game::count(int pins) {
  // A roll counts for the frame in play, and for earlier frames that still await a bonus.
  for (Frame& frame : std::span(frames_).first(frame_in_play())) {
    if (!frame.is_scored()) frame.add(pins);
  }
}

int Game::frame_in_play() const {
  int frame = 1;
  while (frame < frames_in_a_game && numbered(frame).is_bowled()) ++frame;
  return frame;
}

const Frame& Game::numbered(int frame) const {
  if (frame < 1 || frame > frames_in_a_game) throw std::out_of_range("BAD FRAME");
  return frames_[frame - 1];
}

}  // namespace bowling
