#include "tennis_match.hpp"

#include <gtest/gtest.h>

namespace tennis {
namespace {

class TennisMatch : public testing::Test {
 protected:
  void win_points(Player player, int points) {
    for (int point = 0; point < points; ++point) match.point_won_by(player);
  }

  void reach_points_all(int points) {
    for (int point = 0; point < points; ++point) {
      win_points(Player::one, 1);
      win_points(Player::two, 1);
    }
  }

  void win_games(Player player, int games) { win_points(player, 4 * games); }

  void reach_games_all(int games) {
    for (int game = 0; game < games; ++game) {
      win_games(Player::one, 1);
      win_games(Player::two, 1);
    }
  }

  Match match;
};

TEST_F(TennisMatch, StartsWithNoGames) { EXPECT_EQ(match.score(), "0-0"); }

TEST_F(TennisMatch, CallsTheGameUnderWay) {
  win_points(Player::one, 3);

  EXPECT_EQ(match.call(), "Forty-Love");
}

TEST_F(TennisMatch, CountsGamesWithPlayerOneFirst) {
  win_points(Player::one, 4);
  win_points(Player::two, 8);

  EXPECT_EQ(match.score(), "1-2");
}

TEST_F(TennisMatch, StartsEachGameAtLoveAll) {
  win_points(Player::one, 4);

  EXPECT_EQ(match.call(), "Love-all");
}

TEST_F(TennisMatch, DoesNotCountAGameAtAdvantage) {
  reach_points_all(3);
  win_points(Player::one, 1);

  EXPECT_EQ(match.score(), "0-0");
}

TEST_F(TennisMatch, FiveGamesDoNotWinASet) {
  win_games(Player::one, 5);

  EXPECT_EQ(match.score(), "5-0");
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

}  // namespace
}  // namespace tennis
