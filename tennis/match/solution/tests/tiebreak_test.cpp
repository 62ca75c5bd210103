#include <gtest/gtest.h>

#include "match_fixture.hpp"

namespace tennis {
namespace {

class Tiebreak : public TennisMatch {
 protected:
  Tiebreak() { reach_games_all(6); }
};

TEST_F(Tiebreak, IsCalledInNumbersWithPlayerOneFirst) {
  win_points(Player::one, 2);
  win_points(Player::two, 3);

  EXPECT_EQ(match.call(), "2-3");
}

TEST_F(Tiebreak, IsWonWithSevenPoints) {
  win_points(Player::one, 7);

  EXPECT_EQ(match.score(), "7-6(0) 0-0");
}

TEST_F(Tiebreak, IsNotWonWithSixPoints) {
  win_points(Player::one, 6);

  EXPECT_EQ(match.score(), "6-6");
}

TEST_F(Tiebreak, LeavesTheLosersPointsInTheScore) {
  win_points(Player::one, 2);
  win_points(Player::two, 7);

  EXPECT_EQ(match.score(), "6-7(2) 0-0");
}

TEST_F(Tiebreak, GoesOnWithALeadOfOne) {
  reach_points_all(6);
  win_points(Player::one, 1);

  EXPECT_EQ(match.call(), "7-6");
}

TEST_F(Tiebreak, EndsWithALeadOfTwo) {
  reach_points_all(10);
  win_points(Player::one, 2);

  EXPECT_EQ(match.score(), "7-6(10) 0-0");
}

}  // namespace
}  // namespace tennis
