#include <gtest/gtest.h>

#include <algorithm>
#include <optional>
#include <ostream>

#include "tennis_game.hpp"

namespace tennis {

// Without this, a failure shows a Player as four bytes.
void PrintTo(Player player, std::ostream* out) { *out << (player == Player::one ? "one" : "two"); }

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

INSTANTIATE_TEST_SUITE_P(Won, TennisCall,
                         testing::Values(Example{4, 0, "Player 1 Won"}, Example{4, 1, "Player 1 Won"},
                                         Example{4, 2, "Player 1 Won"}, Example{0, 4, "Player 2 Won"},
                                         Example{1, 4, "Player 2 Won"}, Example{2, 4, "Player 2 Won"}),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(Deuce, TennisCall, testing::Values(Example{3, 3, "Deuce"}),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(AfterDeuce, TennisCall,
                         testing::Values(Example{4, 3, "Advantage player 1"},
                                         Example{3, 4, "Advantage player 2"}, Example{5, 3, "Player 1 Won"},
                                         Example{3, 5, "Player 2 Won"}),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(DeuceAgain, TennisCall,
                         testing::Values(Example{4, 4, "Deuce"}, Example{5, 4, "Advantage player 1"},
                                         Example{4, 5, "Advantage player 2"}, Example{6, 4, "Player 1 Won"},
                                         Example{4, 6, "Player 2 Won"}),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(VeryLongGame, TennisCall,
                         testing::Values(Example{300, 300, "Deuce"}, Example{301, 300, "Advantage player 1"},
                                         Example{300, 301, "Advantage player 2"},
                                         Example{302, 300, "Player 1 Won"},
                                         Example{300, 302, "Player 2 Won"}),
                         testing::PrintToStringParamName());

TEST_F(TennisGame, HasNoWinnerAfterThreePoints) {
  reach(3, 0);

  EXPECT_EQ(game.winner(), std::nullopt);
}

TEST_F(TennisGame, PlayerOneWinsWithFourPoints) {
  reach(4, 0);

  EXPECT_EQ(game.winner(), Player::one);
}

TEST_F(TennisGame, PlayerTwoWinsWithFourPoints) {
  reach(2, 4);

  EXPECT_EQ(game.winner(), Player::two);
}

TEST_F(TennisGame, ALeadOfOneDoesNotWin) {
  reach(4, 3);

  EXPECT_EQ(game.winner(), std::nullopt);
}

TEST_F(TennisGame, ALeadOfTwoWinsAfterDeuce) {
  reach(3, 5);

  EXPECT_EQ(game.winner(), Player::two);
}

TEST_F(TennisGame, PlayerTwoCanLoseTheAdvantageToo) {
  reach(3, 4);

  game.point_won_by(Player::one);

  EXPECT_EQ(game.call(), "Deuce");
}

TEST_F(TennisGame, NamesPlayerOneWithTheAdvantage) {
  game = Game("Ann", "Bob");

  reach(4, 3);

  EXPECT_EQ(game.call(), "Advantage Ann");
}

TEST_F(TennisGame, NamesPlayerTwoWithTheAdvantage) {
  game = Game("Ann", "Bob");

  reach(3, 4);

  EXPECT_EQ(game.call(), "Advantage Bob");
}

TEST_F(TennisGame, NamesPlayerOneAsTheWinner) {
  game = Game("Ann", "Bob");

  reach(4, 0);

  EXPECT_EQ(game.call(), "Ann Won");
}

TEST_F(TennisGame, NamesPlayerTwoAsTheWinner) {
  game = Game("Ann", "Bob");

  reach(0, 4);

  EXPECT_EQ(game.call(), "Bob Won");
}

TEST_F(TennisGame, NamesNobodyBelowDeuce) {
  game = Game("Ann", "Bob");

  reach(2, 1);

  EXPECT_EQ(game.call(), "Thirty-Fifteen");
}

TEST_F(TennisGame, KeepsASmallLetterAtTheStartOfAName) {
  game = Game("ann", "bob");

  reach(4, 0);

  EXPECT_EQ(game.call(), "ann Won");
}

TEST_F(TennisGame, KeepsASmallLetterInANameThatLooksLikeNoName) {
  game = Game("player 1", "player 2");

  reach(4, 0);

  EXPECT_EQ(game.call(), "player 1 Won");
}

TEST_F(TennisGame, KeepsACapitalInANameThatLooksLikeNoName) {
  game = Game("Player 1", "Player 2");

  reach(3, 4);

  EXPECT_EQ(game.call(), "Advantage Player 2");
}

TEST_F(TennisGame, ACopyKeepsTheNamesAndIsScoredOnItsOwn) {
  game = Game("Ann", "Bob");
  reach(3, 0);
  Game copy = game;

  copy.point_won_by(Player::one);

  EXPECT_EQ(copy.call(), "Ann Won");
  EXPECT_EQ(game.call(), "Forty-Love");
}

}  // namespace
}  // namespace tennis
