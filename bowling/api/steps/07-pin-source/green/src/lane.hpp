#pragma once

#include "bowling_game.hpp"
#include "pin_source.hpp"

namespace bowling::api {

// Where a game is played. It knows nothing of HTTP, nor of how chance works.
class Lane {
 public:
  explicit Lane(PinSource& source) : source_(source) {}

  void roll();

  const Game& game() const { return game_; }

 private:
  PinSource& source_;
  Game game_;
};

}  // namespace bowling::api
