#include <gtest/gtest.h>

#include <sstream>

#include "bowling_game.hpp"

namespace bowling {
namespace {

class TwoLanes : public testing::Test {
 protected:
  std::ostringstream left_monitor;
  std::ostringstream right_monitor;
  Game left{left_monitor};
  Game right{right_monitor};
};

TEST_F(TwoLanes, KeepTheirOwnScores) {
  left.roll(7);
  right.roll(2);

  EXPECT_EQ(left.score(), 7);
  EXPECT_EQ(right.score(), 2);
}

TEST_F(TwoLanes, ShowTheirRollsOnTheirOwnMonitors) {
  left.roll(7);
  right.roll(2);

  EXPECT_EQ(left_monitor.str(), "Frame 1: 7 (7)\n");
  EXPECT_EQ(right_monitor.str(), "Frame 1: 2 (2)\n");
}

TEST_F(TwoLanes, DoNotShareATurkey) {
  left.roll(10);
  left.roll(10);
  right.roll(10);

  EXPECT_EQ(right_monitor.str(), "Frame 1: X (10)\n");
}

}  // namespace
}  // namespace bowling
