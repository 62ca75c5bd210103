#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game_fixture.hpp"

namespace bowling {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(BowlingGame, UnfinishedFramesShowTheRollsSoFar) {
  game.roll(3);

  EXPECT_THAT(game.rolls_in(1), ElementsAre(3));
  EXPECT_THAT(game.rolls_in(2), IsEmpty());
}

TEST_F(BowlingGame, FrameShowsItsOwnRollsWithoutItsBonus) {
  roll({10, 6, 4, 3, 2});

  EXPECT_THAT(game.rolls_in(1), ElementsAre(10));
  EXPECT_THAT(game.rolls_in(2), ElementsAre(6, 4));
  EXPECT_THAT(game.rolls_in(3), ElementsAre(3, 2));
}

TEST_F(BowlingGame, TenthFrameShowsItsFillBalls) {
  reach_frame(10);
  roll({10, 7, 2});

  EXPECT_THAT(game.rolls_in(10), ElementsAre(10, 7, 2));
}

TEST_F(BowlingGame, SpareIsScoredAfterOneMoreRoll) {
  roll_spare();
  EXPECT_FALSE(game.is_scored(1));

  game.roll(0);
  EXPECT_TRUE(game.is_scored(1));
}

TEST_F(BowlingGame, OpenFrameIsScoredAfterItsSecondRoll) {
  game.roll(3);
  EXPECT_FALSE(game.is_scored(1));

  game.roll(4);
  EXPECT_TRUE(game.is_scored(1));
}

TEST_F(BowlingGame, StrikeIsScoredAfterTwoMoreRolls) {
  roll({10, 10});
  EXPECT_FALSE(game.is_scored(1));

  game.roll(3);
  EXPECT_TRUE(game.is_scored(1));
}

}  // namespace
}  // namespace bowling
