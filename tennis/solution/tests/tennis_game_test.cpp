#include <gtest/gtest.h>

#include <optional>
#include <ostream>
#include <vector>

#include "game_fixture.hpp"
#include "tennis_game.hpp"

namespace tennis {
namespace {

struct Example {
  int points_one;
  int points_two;
  const char* call;
};

using Examples = std::vector<Example>;

// Names each row's test after its score.
void PrintTo(const Example& example, std::ostream* out) {
  *out << example.points_one << "_to_" << example.points_two;
}

class TennisCall : public TennisGame, public testing::WithParamInterface<Example> {};

TEST_P(TennisCall, FollowsThePoints) {
  reach(GetParam().points_one, GetParam().points_two);

  EXPECT_EQ(game.call(), GetParam().call);
}

INSTANTIATE_TEST_SUITE_P(SomeoneAhead, TennisCall,
                         testing::ValuesIn(Examples{
                             {1, 0, "Fifteen-Love"},
                             {2, 0, "Thirty-Love"},
                             {3, 0, "Forty-Love"},
                             {0, 1, "Love-Fifteen"},
                             {3, 1, "Forty-Fifteen"},
                             {1, 2, "Fifteen-Thirty"},
                             {3, 2, "Forty-Thirty"},
                             {2, 3, "Thirty-Forty"},
                         }),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(Level, TennisCall,
                         testing::ValuesIn(Examples{
                             {0, 0, "Love-all"},
                             {1, 1, "Fifteen-all"},
                             {2, 2, "Thirty-all"},
                         }),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(Won, TennisCall,
                         testing::ValuesIn(Examples{
                             {4, 0, "Player 1 Won"},
                             {2, 4, "Player 2 Won"},
                             {3, 5, "Player 2 Won"},
                             {302, 300, "Player 1 Won"},
                         }),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(FromDeuceOn, TennisCall,
                         testing::ValuesIn(Examples{
                             {3, 3, "Deuce"},
                             {4, 3, "Advantage player 1"},
                             {3, 4, "Advantage player 2"},
                             {4, 4, "Deuce"},
                             {5, 4, "Advantage player 1"},
                             {4, 5, "Advantage player 2"},
                         }),
                         testing::PrintToStringParamName());

TEST_F(TennisGame, HasNoWinnerAfterThreePoints) {
  reach(3, 0);

  EXPECT_EQ(game.winner(), std::nullopt);
}

TEST_F(TennisGame, PlayerOneWinsWithFourPoints) {
  reach(4, 2);

  EXPECT_EQ(game.winner(), Player::one);
}

TEST_F(TennisGame, PlayerTwoWinsWithFourPoints) {
  reach(0, 4);

  EXPECT_EQ(game.winner(), Player::two);
}

TEST_F(TennisGame, ReachesDeuceFromThreePointsBehind) {
  reach(0, 3);

  game.point_won_by(Player::one);
  game.point_won_by(Player::one);
  game.point_won_by(Player::one);

  EXPECT_EQ(game.call(), "Deuce");
}

TEST_F(TennisGame, ALeadOfOneDoesNotWin) {
  reach(4, 3);

  EXPECT_EQ(game.winner(), std::nullopt);
}

}  // namespace
}  // namespace tennis
