#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

#include "game_fixture.hpp"

namespace bowling {
namespace {

using testing::ElementsAre;

TEST_F(BowlingGame, RunningTotalIncludesBonusesFromLaterFrames) {
  roll({10, 10, 4, 2});

  EXPECT_EQ(game.score(1), 10 + 10 + 4);
}

TEST_F(BowlingGame, RunningTotalGrowsFrameByFrame) {
  roll({1, 9, 7, 3, 8, 2, 9, 1, 8, 2, 9, 0, 9, 1, 6, 4, 7, 2, 6, 2});

  std::vector<int> totals;
  for (int frames = 1; frames <= 10; ++frames) totals.push_back(game.score(frames));

  EXPECT_THAT(totals, ElementsAre(17, 35, 54, 72, 91, 100, 116, 133, 142, 150));
}

TEST_F(BowlingGame, RunningTotalOfNoFramesIsZero) {
  roll({3, 4});

  EXPECT_EQ(game.score(0), 0);
}

}  // namespace
}  // namespace bowling
