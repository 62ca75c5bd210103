#include "score_card.hpp"

#include <utility>

namespace bowling {
namespace {

char mark_for(int pins) {
  if (pins == pins_in_a_rack) return 'X';
  return pins == 0 ? '-' : static_cast<char>('0' + pins);
}

// The tenth frame can hold several racks, so a roll's mark depends on its place in the rack.
std::string marks_for(const std::vector<int>& rolls) {
  std::string marks;
  int left_standing = 0;  // by the first ball at this rack
  for (const int pins : rolls) {
    const bool is_second_ball = left_standing > 0;
    marks += is_second_ball && pins == left_standing ? '/' : mark_for(pins);
    left_standing = is_second_ball ? 0 : pins_in_a_rack - pins;
  }
  return marks;
}

int current_frame(const Game& game) {
  int frame = 1;
  while (frame < frames_in_a_game &&
         (game.is_scored(frame) || game.is_strike(frame) || game.is_spare(frame))) {
    ++frame;
  }
  return frame;
}

}  // namespace

ScoreCard score_card(const Game& game) {
  ScoreCard card{game.score(), game.is_over(), {}, current_frame(game), game.pins_standing()};
  card.frames.reserve(frames_in_a_game);
  for (int frame = 1; frame <= frames_in_a_game; ++frame) {
    std::vector<int> rolls = game.rolls_in(frame);
    if (rolls.empty()) break;
    const auto running = game.is_scored(frame) ? std::optional(game.score(frame)) : std::nullopt;
    card.frames.push_back({marks_for(rolls), std::move(rolls), running});
  }
  return card;
}

}  // namespace bowling
