#include <gtest/gtest.h>

#include <string>

#include "example.hpp"
#include "played_points.hpp"

namespace tennis::step_check {
namespace {

void game_points_should_be(const std::string& points, int one, int two) {
  example::should_be(at(points) + " the number of game points for player 1", one,
                     [&] { return after(points).game_points(Player::one); });
  example::should_be(at(points) + " the number of game points for player 2", two,
                     [&] { return after(points).game_points(Player::two); });
}

TEST(Check, CountsTheGamePointsAtForty) {
  game_points_should_be("111", 3, 0);
  game_points_should_be("222", 0, 3);
  game_points_should_be("1112", 2, 0);
  game_points_should_be("11122", 1, 0);
  game_points_should_be("11222", 0, 1);
}

TEST(Check, NobodyHasAGamePointBeforeForty) {
  game_points_should_be("", 0, 0);
  game_points_should_be("11", 0, 0);
  game_points_should_be("122", 0, 0);
}

TEST(Check, DeuceIsNoGamePointAndTheAdvantageIsOne) {
  game_points_should_be("111222", 0, 0);
  game_points_should_be("1112221", 1, 0);
  game_points_should_be("111222122", 0, 1);
}

TEST(Check, NobodyHasAGamePointAfterTheEnd) {
  game_points_should_be("1111", 0, 0);
  game_points_should_be("11122222", 0, 0);
}

}  // namespace
}  // namespace tennis::step_check
