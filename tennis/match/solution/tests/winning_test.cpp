#include <gtest/gtest.h>

#include <optional>
#include <stdexcept>

#include "match_fixture.hpp"

namespace tennis {
namespace {

using Winning = TennisMatch;

TEST_F(Winning, TakesTwoSets) {
  win_sets(Player::one, 2);

  EXPECT_EQ(match.winner(), Player::one);
}

TEST_F(Winning, IsOpenAtOneSetAll) {
  win_sets(Player::one, 1);
  win_sets(Player::two, 1);

  EXPECT_EQ(match.winner(), std::nullopt);
}

TEST_F(Winning, IsPossibleFromASetDown) {
  win_sets(Player::one, 1);
  win_sets(Player::two, 2);

  EXPECT_EQ(match.winner(), Player::two);
}

TEST_F(Winning, IsCalledForPlayerOne) {
  win_sets(Player::one, 2);

  EXPECT_EQ(match.call(), "Player 1 Won");
}

TEST_F(Winning, IsCalledForPlayerTwo) {
  win_sets(Player::two, 2);

  EXPECT_EQ(match.call(), "Player 2 Won");
}

TEST_F(Winning, LeavesNoSetUnderWay) {
  win_sets(Player::one, 2);

  EXPECT_EQ(match.score(), "6-0 6-0");
}

TEST_F(Winning, RulesOutAnotherPoint) {
  win_sets(Player::one, 2);

  EXPECT_THROW(match.point_won_by(Player::two), std::logic_error);
  EXPECT_EQ(match.score(), "6-0 6-0");
}

}  // namespace
}  // namespace tennis
