#include <gtest/gtest.h>

#include <stdexcept>
#include <vector>

#include "bowling_game.hpp"

namespace bowling {
namespace {

Game after(int frames, const std::vector<int>& rolls) {
  Game game(frames);
  for (const int pins : rolls) game.roll(pins);
  return game;
}

TEST(Check, AnOpenLastFrameEndsTheGame) {
  EXPECT_FALSE(after(2, {1, 2, 3}).is_over());
  EXPECT_TRUE(after(2, {1, 2, 3, 4}).is_over());
  EXPECT_EQ(after(2, {1, 2, 3, 4}).pins_standing(), 0);
  EXPECT_THROW(after(2, {1, 2, 3, 4, 0}), std::logic_error);
}

TEST(Check, APerfectGameOfAnyLengthScoresThirtyAFrame) {
  for (int frames = 1; frames <= 10; ++frames) {
    const Game game = after(frames, std::vector<int>(frames + 2, 10));
    EXPECT_TRUE(game.is_over()) << frames;
    EXPECT_EQ(game.score(), 30 * frames) << frames;
  }
}

TEST(Check, TheLastFrameHasTheFillBalls) {
  EXPECT_FALSE(after(2, {0, 0, 6, 4}).is_over());
  EXPECT_EQ(after(2, {0, 0, 6, 4, 7}).rolls_in(2), (std::vector{6, 4, 7}));
  EXPECT_EQ(after(2, {0, 0, 6, 4, 7}).score(), 17);
  EXPECT_EQ(after(1, {10, 7}).pins_standing(), 3);
}

TEST(Check, AStrikeBeforeTheLastFrameEarnsTwoOfItsRolls) {
  EXPECT_FALSE(after(2, {10, 10}).is_scored(1));
  EXPECT_TRUE(after(2, {10, 10, 7}).is_scored(1));
  EXPECT_EQ(after(2, {10, 10, 7, 2}).score(1), 27);
}

TEST(Check, ThereAreNoFramesAfterTheLast) {
  const Game game(3);

  EXPECT_THROW(game.score(4), std::out_of_range);
  EXPECT_THROW(game.is_strike(4), std::out_of_range);
  EXPECT_THROW(game.is_spare(4), std::out_of_range);
  EXPECT_THROW(game.is_scored(4), std::out_of_range);
  EXPECT_THROW(game.rolls_in(4), std::out_of_range);
}

TEST(Check, RefusesAnImpossibleLength) {
  EXPECT_THROW(Game(-1), std::invalid_argument);
  EXPECT_THROW(Game(0), std::invalid_argument);
  EXPECT_THROW(Game(11), std::invalid_argument);
}

}  // namespace
}  // namespace bowling
