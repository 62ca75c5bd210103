#include <gtest/gtest.h>

#include "match_fixture.hpp"

namespace tennis {
namespace {

TEST_F(TennisMatch, StartsWithNoGames) { EXPECT_EQ(match.score(), "0-0"); }

TEST_F(TennisMatch, CallsTheGameUnderWay) {
  match.point_won_by(Player::one);

  EXPECT_EQ(match.call(), "Fifteen-Love");
}

TEST_F(TennisMatch, FourPointsWinAGame) {
  win_points(Player::one, 4);

  EXPECT_EQ(match.score(), "1-0");
}

TEST_F(TennisMatch, StartsEachGameAtLoveAll) {
  win_games(Player::one, 1);

  EXPECT_EQ(match.call(), "Love-all");
}

TEST_F(TennisMatch, CountsGamesWithPlayerOneFirst) {
  win_games(Player::one, 1);
  win_games(Player::two, 2);

  EXPECT_EQ(match.score(), "1-2");
}

TEST_F(TennisMatch, DoesNotCountAGameAtAdvantage) {
  reach_points_all(3);
  win_points(Player::one, 1);

  EXPECT_EQ(match.score(), "0-0");
}

TEST_F(TennisMatch, SixGamesWinASet) {
  win_games(Player::two, 4);
  win_games(Player::one, 6);

  EXPECT_EQ(match.score(), "6-4 0-0");
}

TEST_F(TennisMatch, ListsSetsInTheOrderPlayed) {
  win_games(Player::two, 6);
  win_games(Player::one, 6);
  win_games(Player::two, 1);

  EXPECT_EQ(match.score(), "0-6 6-0 0-1");
}

TEST_F(TennisMatch, OneGameAheadDoesNotWinASet) {
  reach_games_all(5);
  win_games(Player::one, 1);

  EXPECT_EQ(match.score(), "6-5");
}

TEST_F(TennisMatch, TwoGamesAheadWinsASetAfterFiveAll) {
  reach_games_all(5);
  win_games(Player::two, 2);

  EXPECT_EQ(match.score(), "5-7 0-0");
}

TEST_F(TennisMatch, CountsOnlyFinishedSetsAsPlayed) {
  win_sets(Player::one, 1);
  win_sets(Player::two, 1);
  win_games(Player::one, 5);

  EXPECT_EQ(match.sets_played(), 2);
}

TEST_F(TennisMatch, CountsTheFinishedGamesOfEverySetAsPlayed) {
  win_sets(Player::one, 1);
  win_sets(Player::two, 1);
  win_games(Player::one, 2);
  win_points(Player::one, 3);

  EXPECT_EQ(match.games_played(), 14);
}

}  // namespace
}  // namespace tennis
