#include <gtest/gtest.h>

#include <algorithm>
#include <ostream>

#include "tennis_game.hpp"

namespace tennis {
namespace {

class TennisGame : public testing::Test {
 protected:
  // The players take turns for as long as they can, so that nobody wins on the way.
  void reach(int points_one, int points_two) {
    for (int point = 0; point < std::max(points_one, points_two); ++point) {
      if (point < points_one) game.point_won_by(Player::one);
      if (point < points_two) game.point_won_by(Player::two);
    }
  }

  Game game;
};

struct Example {
  int points_one;
  int points_two;
  const char* call;
};

void PrintTo(const Example& example, std::ostream* out) {
  *out << example.points_one << "_to_" << example.points_two;
}

class TennisCall : public TennisGame, public testing::WithParamInterface<Example> {};

TEST_P(TennisCall, FollowsThePoints) {
  reach(GetParam().points_one, GetParam().points_two);

  EXPECT_EQ(game.call(), GetParam().call);
}

INSTANTIATE_TEST_SUITE_P(PlayerOneAhead, TennisCall,
                         testing::Values(Example{1, 0, "Fifteen-Love"}, Example{2, 0, "Thirty-Love"},
                                         Example{3, 0, "Forty-Love"}, Example{2, 1, "Thirty-Fifteen"},
                                         Example{3, 1, "Forty-Fifteen"}, Example{3, 2, "Forty-Thirty"}),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(PlayerTwoAhead, TennisCall,
                         testing::Values(Example{0, 1, "Love-Fifteen"}, Example{0, 2, "Love-Thirty"},
                                         Example{0, 3, "Love-Forty"}, Example{1, 2, "Fifteen-Thirty"},
                                         Example{1, 3, "Fifteen-Forty"}, Example{2, 3, "Thirty-Forty"}),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(Level, TennisCall,
                         testing::Values(Example{0, 0, "Love-all"}, Example{1, 1, "Fifteen-all"},
                                         Example{2, 2, "Thirty-all"}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace tennis
