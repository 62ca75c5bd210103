#pragma once

#include <gtest/gtest.h>

#include <initializer_list>

#include "bowling_game.hpp"

namespace bowling {

class BowlingGame : public testing::Test {
 protected:
  void roll(std::initializer_list<int> rolls) {
    for (const int pins : rolls) game.roll(pins);
  }

  void roll_many(int times, int pins) {
    for (int count = 0; count < times; ++count) game.roll(pins);
  }

  void roll_spare() { roll({6, 4}); }
  void roll_strike() { game.roll(10); }

  Game game;
};

}  // namespace bowling
