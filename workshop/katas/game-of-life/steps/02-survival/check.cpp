#include <gtest/gtest.h>

#include <cstddef>

#include "picture_examples.hpp"

namespace life::step_check {
namespace {

TEST(SurvivalCheck, TwoOrThreeNeighboursKeepACellAlive) {
  should_become({"###"}, {".#."});
  should_become({"##", "##"}, {"##", "##"});
  middle_should_become('#', 2, '#');
  middle_should_become('#', 3, '#');
}

TEST(SurvivalCheck, MoreNeighboursKillIt) {
  for (std::size_t neighbours = 4; neighbours <= 8; ++neighbours) middle_should_become('#', neighbours, '.');
}

}  // namespace
}  // namespace life::step_check
