#include <gtest/gtest.h>

#include <string>

#include "call_examples.hpp"
#include "example.hpp"
#include "played_points.hpp"

namespace tennis::step_check {
namespace {

void named_call_should_be(const std::string& one, const std::string& two, const std::string& points,
                          const std::string& call) {
  example::should_be(at(points) + " between \"" + one + "\" and \"" + two + "\" the call", call,
                     [&] { return after(points, Game(one, two)).call(); });
}

TEST(Check, CallsThePlayersByName) {
  named_call_should_be("Ann", "Bob", "1111", "Ann Won");
  named_call_should_be("Ann", "Bob", "2222", "Bob Won");
  named_call_should_be("Ann", "Bob", "1212121", "Advantage Ann");
  named_call_should_be("Ann", "Bob", "1212122", "Advantage Bob");
  named_call_should_be("Ann", "Bob", "122", "Fifteen-Thirty");
  named_call_should_be("Ann", "Bob", "121212", "Deuce");
}

TEST(Check, NeverAltersAName) {
  named_call_should_be("player 1", "de Minaur", "2222", "de Minaur Won");
  named_call_should_be("player 1", "de Minaur", "1111", "player 1 Won");
  named_call_should_be("player 1", "de Minaur", "1212122", "Advantage de Minaur");
  named_call_should_be("player 1", "de Minaur", "1212121", "Advantage player 1");
}

TEST(Check, StillCallsUnnamedPlayers) {
  call_should_be("2222", "Player 2 Won");
  call_should_be("1212122", "Advantage player 2");
}

}  // namespace
}  // namespace tennis::step_check
