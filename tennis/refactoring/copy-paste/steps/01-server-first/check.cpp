#include <gtest/gtest.h>

#include <string>

#include "example.hpp"
#include "played_points.hpp"

namespace tennis::step_check {
namespace {

void call_should_be(const std::string& points, char server, const std::string& call) {
  example::should_be(at(points) + ", with player " + server + " serving, the call", call,
                     [&] { return after(points).call(player_for(server)); });
}

void named_call_should_be(const std::string& points, const std::string& call) {
  example::should_be(at(points) + " between Ann and Bob, with Bob serving, the call", call,
                     [&] { return after(points, Game("Ann", "Bob")).call(Player::two); });
}

TEST(Check, CallsTheServersPointsFirst) {
  call_should_be("1", '1', "Fifteen-Love");
  call_should_be("1", '2', "Love-Fifteen");
  call_should_be("11222", '1', "Thirty-Forty");
  call_should_be("11222", '2', "Forty-Thirty");
}

TEST(Check, LevelScoresDoNotDependOnTheServer) {
  call_should_be("12", '2', "Fifteen-all");
  call_should_be("111222", '2', "Deuce");
}

TEST(Check, ThePlayersKeepTheirNumbersAndNames) {
  call_should_be("2222", '2', "Player 2 Won");
  call_should_be("1112221", '2', "Advantage player 1");
  named_call_should_be("1111", "Ann Won");
  named_call_should_be("1112222", "Advantage Bob");
}

TEST(Check, PlayerOneComesFirstWhenNoServerIsGiven) {
  example::should_be("At 0-1, with no server given, the call", std::string("Love-Fifteen"),
                     [] { return after("2").call(); });
}

}  // namespace
}  // namespace tennis::step_check
