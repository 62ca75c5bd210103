#include <gtest/gtest.h>

#include "match_fixture.hpp"

namespace tennis {
namespace {

class TheFinalSet : public TennisMatch {
 protected:
  void reach_one_set_all(Rules rules) {
    match = Match(rules);
    win_sets(Player::one, 1);
    win_sets(Player::two, 1);
  }
};

TEST_F(TheFinalSet, HasAnOrdinaryTiebreakByDefault) {
  reach_one_set_all(Rules());
  reach_games_all(6);
  win_points(Player::one, 7);

  EXPECT_EQ(match.score(), "6-0 0-6 7-6(0)");
}

TEST_F(TheFinalSet, MayHaveATenPointTiebreak) {
  reach_one_set_all({.final_set = FinalSet::tiebreak10});
  reach_games_all(6);
  win_points(Player::two, 7);
  win_points(Player::one, 10);

  EXPECT_EQ(match.score(), "6-0 0-6 7-6(7)");
}

TEST_F(TheFinalSet, IsNotTheThirdInABestOfFive) {
  reach_one_set_all({.best_of = 5, .final_set = FinalSet::tiebreak10});
  reach_games_all(6);
  win_points(Player::one, 7);

  EXPECT_EQ(match.score(), "6-0 0-6 7-6(0) 0-0");
}

TEST_F(TheFinalSet, MayHaveItsTiebreakAtTwelveAll) {
  reach_one_set_all({.final_set = FinalSet::tiebreak_at_12});
  reach_games_all(12);
  win_points(Player::two, 3);
  win_points(Player::one, 7);

  EXPECT_EQ(match.score(), "6-0 0-6 13-12(3)");
}

TEST_F(TheFinalSet, MayGoOnUntilAPlayerIsTwoGamesAhead) {
  reach_one_set_all({.final_set = FinalSet::advantage});
  reach_games_all(68);
  win_games(Player::one, 2);

  EXPECT_EQ(match.score(), "6-0 0-6 70-68");
}

TEST_F(TheFinalSet, MayBeAMatchTiebreakShownInSquareBrackets) {
  reach_one_set_all({.final_set = FinalSet::match_tiebreak});
  win_points(Player::one, 2);
  win_points(Player::two, 3);

  EXPECT_EQ(match.score(), "6-0 0-6 [2-3]");
}

TEST_F(TheFinalSet, AsAMatchTiebreakIsWonWithTenPoints) {
  reach_one_set_all({.final_set = FinalSet::match_tiebreak});
  win_points(Player::two, 7);
  win_points(Player::one, 10);

  EXPECT_EQ(match.winner(), Player::one);
}

TEST_F(TheFinalSet, IsTheFifthInABestOfFive) {
  reach_one_set_all({.best_of = 5, .final_set = FinalSet::match_tiebreak});
  win_sets(Player::one, 1);
  win_sets(Player::two, 1);

  EXPECT_EQ(match.score(), "6-0 0-6 6-0 0-6 [0-0]");
}

}  // namespace
}  // namespace tennis
