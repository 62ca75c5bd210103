#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bowling_game.hpp"

namespace bowling {

struct FrameCard {
  std::string marks;  // one character a roll: "X", "1/", "9-", "XX7"
  std::vector<int> rolls;
  std::optional<int> running;  // empty until the frame and its bonus are in
};

// What a score sheet shows of a game.
struct ScoreCard {
  int total = 0;
  bool complete = false;
  std::vector<FrameCard> frames;  // those begun so far
  int frame = 1;                  // the one that the next roll belongs to; 10 once the game is over
  int pins_standing = pins_in_a_rack;
};

ScoreCard score_card(const Game& game);

}  // namespace bowling
