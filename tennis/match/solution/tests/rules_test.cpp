#include <gtest/gtest.h>

#include <stdexcept>

#include "match_fixture.hpp"

namespace tennis {
namespace {

using BestOfFive = TennisMatch;

TEST_F(BestOfFive, IsWonByTheFirstToThreeSets) {
  match = Match(Rules{.best_of = 5});

  win_sets(Player::one, 2);
  win_sets(Player::two, 3);

  EXPECT_EQ(match.winner(), Player::two);
}

using OtherLength = testing::TestWithParam<int>;

TEST_P(OtherLength, IsRefused) { EXPECT_THROW(Match(Rules{.best_of = GetParam()}), std::invalid_argument); }

INSTANTIATE_TEST_SUITE_P(BestOf, OtherLength, testing::Values(4, 7), testing::PrintToStringParamName());

class NoAd : public TennisMatch {
 protected:
  NoAd() { match = Match(Rules{.no_ad = true}); }
};

TEST_F(NoAd, GivesTheGameToWhoeverWinsThePointAfterDeuce) {
  reach_points_all(3);
  win_points(Player::two, 1);

  EXPECT_EQ(match.score(), "0-1");
}

TEST_F(NoAd, StartsAtLoveAllAfterADecidingPoint) {
  reach_points_all(3);
  win_points(Player::two, 1);

  EXPECT_EQ(match.call(), "Love-all");
}

TEST_F(NoAd, StillNeedsALeadOfTwoInATiebreak) {
  reach_games_all(6);
  reach_points_all(6);
  win_points(Player::one, 1);

  EXPECT_EQ(match.call(), "7-6");
}

}  // namespace
}  // namespace tennis
