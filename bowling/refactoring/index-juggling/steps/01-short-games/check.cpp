#include <gtest/gtest.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "bowling_game.hpp"
#include "example.hpp"

namespace bowling {
namespace {

using example::should_be;

Game after(int frames, const std::vector<int>& rolls) {
  Game game(frames);
  for (const int pins : rolls) game.roll(pins);
  return game;
}

template <typename Error>
void should_throw(const std::string& claim, const std::function<void()>& act) {
  example::try_out(claim, [&] {
    try {
      act();
    } catch (const Error&) {
      return "";
    }
    return "but nothing is thrown";
  });
}

void should_find_no_fourth_frame(const std::string& call, const std::function<void()>& ask) {
  should_throw<std::out_of_range>("In a game of 3 frames, " + call + " should throw std::out_of_range", ask);
}

TEST(Check, AnOpenLastFrameEndsTheGame) {
  example::should("After 1, 2, 3, 4 a game of 2 frames should be over", [] {
    return after(2, {1, 2, 3, 4}).is_over();
  });
  example::should("After 1, 2, 3 a game of 2 frames should go on", [] {
    return !after(2, {1, 2, 3}).is_over();
  });
  should_be("After 1, 2, 3, 4 in a game of 2 frames, the number of pins standing", 0, [] {
    return after(2, {1, 2, 3, 4}).pins_standing();
  });
  should_throw<std::logic_error>(
      "After 1, 2, 3, 4 in a game of 2 frames, a roll of 0 should throw std::logic_error", [] {
        after(2, {1, 2, 3, 4}).roll(0);
      });
}

TEST(Check, TheLastFrameHasTheFillBalls) {
  example::should("After 0, 0, 6, 4 a game of 2 frames should go on, for a fill ball", [] {
    return !after(2, {0, 0, 6, 4}).is_over();
  });
  should_be("After 0, 0, 6, 4, 7 in a game of 2 frames, the list of rolls in frame 2", std::vector{6, 4, 7},
            [] {
              return after(2, {0, 0, 6, 4, 7}).rolls_in(2);
            });
  should_be("After 0, 0, 6, 4, 7 in a game of 2 frames, the score", 17, [] {
    return after(2, {0, 0, 6, 4, 7}).score();
  });
  should_be("After 10, 7 in a game of 1 frame, the number of pins standing", 3, [] {
    return after(1, {10, 7}).pins_standing();
  });
}

TEST(Check, AStrikeBeforeTheLastFrameEarnsTwoOfItsRolls) {
  example::should("After 10, 10 in a game of 2 frames, frame 1 should still await its bonus", [] {
    return !after(2, {10, 10}).is_scored(1);
  });
  example::should("After 10, 10, 7 in a game of 2 frames, frame 1 should be scored", [] {
    return after(2, {10, 10, 7}).is_scored(1);
  });
  should_be("After 10, 10, 7, 2 in a game of 2 frames, the running total score(1)", 27, [] {
    return after(2, {10, 10, 7, 2}).score(1);
  });
}

TEST(Check, APerfectGameOfAnyLengthScoresThirtyAFrame) {
  for (int frames = 1; frames <= 10; ++frames) {
    const std::vector<int> strikes(frames + 2, 10);
    const std::string game =
        "After " + std::to_string(strikes.size()) + " strikes a " + std::to_string(frames) + "-frame game";

    example::should(game + " should be over", [&] { return after(frames, strikes).is_over(); });
    should_be(game + "'s score", 30 * frames, [&] { return after(frames, strikes).score(); });
  }
}

TEST(Check, ThereAreNoFramesAfterTheLast) {
  should_find_no_fourth_frame("score(4)", [] { Game(3).score(4); });
  should_find_no_fourth_frame("is_strike(4)", [] { Game(3).is_strike(4); });
  should_find_no_fourth_frame("is_spare(4)", [] { Game(3).is_spare(4); });
  should_find_no_fourth_frame("is_scored(4)", [] { Game(3).is_scored(4); });
  should_find_no_fourth_frame("rolls_in(4)", [] { Game(3).rolls_in(4); });
}

TEST(Check, RefusesAnImpossibleLength) {
  for (const int frames : {0, 11, -1}) {
    should_throw<std::invalid_argument>(
        "Making a game of " + std::to_string(frames) + " frames should throw std::invalid_argument",
        [&] { after(frames, {}); });
  }
}

}  // namespace
}  // namespace bowling
