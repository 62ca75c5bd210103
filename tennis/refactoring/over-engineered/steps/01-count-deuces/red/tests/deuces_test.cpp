#include <gtest/gtest.h>

#include "game_fixture.hpp"
#include "tennis_game.hpp"

namespace tennis {
namespace {

class DeuceCount : public TennisGame {};

TEST_F(DeuceCount, IsZeroAtThirtyAll) {
  reach(2, 2);

  EXPECT_EQ(game.deuces(), 0);
}

TEST_F(DeuceCount, IsOneAtThreePointsEach) {
  reach(3, 3);

  EXPECT_EQ(game.deuces(), 1);
}

TEST_F(DeuceCount, GrowsWhenTheAdvantageIsLost) {
  reach(4, 3);

  game.point_won_by(Player::two);

  EXPECT_EQ(game.deuces(), 2);
}

TEST_F(DeuceCount, IsKeptOnceTheGameIsWon) {
  reach(6, 4);

  EXPECT_EQ(game.deuces(), 2);
}

}  // namespace
}  // namespace tennis
