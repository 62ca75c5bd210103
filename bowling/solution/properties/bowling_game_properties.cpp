#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>
#include <stdexcept>
#include <vector>

#include "bowling_game.hpp"

namespace bowling {
namespace {

using Rolls = std::vector<int>;

Game after(const Rolls& rolls) {
  Game game;
  for (const int pins : rolls) game.roll(pins);
  return game;
}

// Unless it is resized, a range gives only small numbers to the early cases.
int any_between(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

// Half of the rolls clear the rack, so that runs of strikes and spares are common.
int any_roll_at(int standing) { return any_between(0, 1) == 0 ? any_between(0, standing) : standing; }

// Follows the rules without asking Game, so that a mistake there cannot hide any games.
Rolls any_finished_game() {
  Rolls rolls;
  for (int frame = 1; frame <= 10; ++frame) {
    const int first = any_roll_at(10);
    rolls.push_back(first);
    if (first == 10 && frame < 10) continue;

    const int left = first == 10 ? 10 : 10 - first;
    const int second = any_roll_at(left);
    rolls.push_back(second);
    if (frame == 10 && first + second >= 10)
      rolls.push_back(any_roll_at(second == left ? 10 : left - second));
  }
  return rolls;
}

Rolls any_unfinished_game() {
  Rolls rolls = any_finished_game();
  rolls.resize(any_between(0, static_cast<int>(rolls.size()) - 1));
  return rolls;
}

Rolls any_game() { return any_between(0, 1) == 0 ? any_unfinished_game() : any_finished_game(); }

// A second opinion: it looks ahead in the list of rolls, where Game hands each roll back to its frames.
int score_by_looking_ahead(Rolls rolls, int frames) {
  rolls.resize(21);
  int total = 0;
  auto first = rolls.begin();
  for (int frame = 1; frame <= frames; ++frame) {
    total += first[0] + first[1];
    if (first[0] + first[1] >= 10) total += first[2];
    first += first[0] == 10 ? 1 : 2;
  }
  return total;
}

RC_GTEST_PROP(BowlingGameProperty, RunningTotalAgreesWithLookingAhead, ()) {
  const Rolls rolls = any_game();
  const int frames = any_between(0, 10);

  RC_ASSERT(after(rolls).score(frames) == score_by_looking_ahead(rolls, frames));
}

RC_GTEST_PROP(BowlingGameProperty, ScoreLiesBetweenThePinsKnockedDownAndThreeHundred, ()) {
  const Rolls rolls = any_game();
  const int score = after(rolls).score();

  RC_ASSERT(score >= std::accumulate(rolls.begin(), rolls.end(), 0));
  RC_ASSERT(score <= 300);
}

RC_GTEST_PROP(BowlingGameProperty, ARollCountsOnceTwiceOrThreeTimes, ()) {
  Game game = after(any_unfinished_game());
  const int before = game.score();
  const int pins = any_roll_at(game.pins_standing());

  game.roll(pins);

  const int gain = game.score() - before;
  RC_ASSERT(gain == pins || gain == 2 * pins || gain == 3 * pins);
}

RC_GTEST_PROP(BowlingGameProperty, AScoredFrameKeepsItsRunningTotal, ()) {
  const Rolls rolls = any_finished_game();
  const Game finished = after(rolls);
  const int frame = any_between(1, 10);

  Game game;
  for (const int pins : rolls) {
    game.roll(pins);
    if (game.is_scored(frame)) RC_ASSERT(game.score(frame) == finished.score(frame));
  }
}

RC_GTEST_PROP(BowlingGameProperty, EveryRollIsListedInExactlyOneFrame, ()) {
  const Rolls rolls = any_game();
  const Game game = after(rolls);

  Rolls listed;
  for (int frame = 1; frame <= 10; ++frame) {
    for (const int pins : game.rolls_in(frame)) listed.push_back(pins);
  }

  RC_ASSERT(listed == rolls);
}

RC_GTEST_PROP(BowlingGameProperty, NoFrameIsBothAStrikeAndASpare, ()) {
  const Game game = after(any_game());

  for (int frame = 1; frame <= 10; ++frame) RC_ASSERT_FALSE(game.is_strike(frame) && game.is_spare(frame));
}

RC_GTEST_PROP(BowlingGameProperty, TheGameEndsWithItsLastRollAndNoSooner, ()) {
  Game game;
  for (const int pins : any_finished_game()) {
    RC_ASSERT_FALSE(game.is_over());
    game.roll(pins);
  }

  RC_ASSERT(game.is_over());
}

RC_GTEST_PROP(BowlingGameProperty, AnImpossibleRollChangesNothing, ()) {
  const Game before = after(any_unfinished_game());
  const int excess = any_between(1, 10);
  Game game = before;

  RC_ASSERT_THROWS_AS(game.roll(-excess), std::invalid_argument);
  RC_ASSERT_THROWS_AS(game.roll(game.pins_standing() + excess), std::invalid_argument);
  RC_ASSERT(game.score() == before.score());
  RC_ASSERT(game.pins_standing() == before.pins_standing());
}

RC_GTEST_PROP(BowlingGameProperty, AFinishedGameNeverChanges, ()) {
  Game game = after(any_finished_game());
  const int score = game.score();

  RC_ASSERT_THROWS_AS(game.roll(any_between(0, 10)), std::logic_error);
  RC_ASSERT(game.score() == score);
}

}  // namespace
}  // namespace bowling
