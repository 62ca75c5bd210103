#include <gtest/gtest.h>

#include <stdexcept>
#include <vector>

#include "bowling_game.hpp"
#include "game_fixture.hpp"

namespace bowling {
namespace {

class ThreeFrameGame : public BowlingGame {
 protected:
  ThreeFrameGame() { game = Game(3); }
};

TEST_F(ThreeFrameGame, EndsAfterAnOpenThirdFrame) {
  roll_many(6, 1);

  EXPECT_TRUE(game.is_over());
}

TEST_F(ThreeFrameGame, HasItsFillBallsInTheThirdFrame) {
  reach_frame(3);
  roll({10, 7, 2});

  EXPECT_EQ(game.rolls_in(3), (std::vector{10, 7, 2}));
}

TEST_F(ThreeFrameGame, ScoresNinetyWhenPerfect) {
  roll_many(5, 10);

  EXPECT_EQ(game.score(), 90);
}

TEST_F(ThreeFrameGame, HasNoFourthFrame) { EXPECT_THROW(game.is_strike(4), std::out_of_range); }

TEST(ShortGame, HasFromOneToTenFrames) {
  EXPECT_THROW(Game(0), std::invalid_argument);
  EXPECT_NO_THROW(Game(1));
  EXPECT_NO_THROW(Game(10));
  EXPECT_THROW(Game(11), std::invalid_argument);
}

}  // namespace
}  // namespace bowling
