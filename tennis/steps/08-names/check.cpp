#include <gtest/gtest.h>

#include <string>

#include "tennis_game.hpp"

namespace tennis {
namespace {

// Each character names the winner of one point.
Game after(const std::string& points, Game game = Game()) {
  for (const char point : points) game.point_won_by(point == '1' ? Player::one : Player::two);
  return game;
}

std::string call_between(const std::string& one, const std::string& two, const std::string& points) {
  Game game(one, two);
  for (const char point : points) game.point_won_by(point == '1' ? Player::one : Player::two);
  return game.call();
}

TEST(Check, CallsThePlayersByName) {
  EXPECT_EQ(call_between("Ann", "Bob", "1212121"), "Advantage Ann");
  EXPECT_EQ(call_between("Ann", "Bob", "1212122"), "Advantage Bob");
  EXPECT_EQ(call_between("Ann", "Bob", "1111"), "Ann Won");
  EXPECT_EQ(call_between("Ann", "Bob", "2222"), "Bob Won");
  EXPECT_EQ(call_between("Ann", "Bob", "122"), "Fifteen-Thirty");
  EXPECT_EQ(call_between("Ann", "Bob", "121212"), "Deuce");
}

TEST(Check, NeverAltersAName) {
  EXPECT_EQ(call_between("player 1", "de Minaur", "1212121"), "Advantage player 1");
  EXPECT_EQ(call_between("player 1", "de Minaur", "1212122"), "Advantage de Minaur");
  EXPECT_EQ(call_between("player 1", "de Minaur", "1111"), "player 1 Won");
  EXPECT_EQ(call_between("player 1", "de Minaur", "2222"), "de Minaur Won");
}

TEST(Check, StillCallsUnnamedPlayers) {
  EXPECT_EQ(after("1212122").call(), "Advantage player 2");
  EXPECT_EQ(after("2222").call(), "Player 2 Won");
}

}  // namespace
}  // namespace tennis
