#include <gtest/gtest.h>

#include <cstddef>

#include "picture_examples.hpp"

namespace life::step_check {
namespace {

TEST(BirthCheck, ThreeNeighboursCauseABirth) {
  should_become({"##", "#."}, {"##", "##"});
  should_become({".#", "##"}, {"##", "##"});
  middle_should_become('.', 3, '#');
}

TEST(BirthCheck, NoOtherNumberDoes) {
  for (std::size_t neighbours = 0; neighbours <= 8; ++neighbours) {
    if (neighbours != 3) middle_should_become('.', neighbours, '.');
  }
}

TEST(BirthCheck, WholePatternsFollowTheRules) {
  should_become({".....", ".###.", "....."}, {"..#..", "..#..", "..#.."});
  should_become({"#..", "#..", "#..", "..."}, {"...", "##.", "...", "..."});
  should_become({".#...", "..#..", "###..", "....."}, {".....", "#.#..", ".##..", ".#..."});
}

}  // namespace
}  // namespace life::step_check
