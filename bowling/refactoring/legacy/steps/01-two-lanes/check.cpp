#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "bowling_game.hpp"

namespace bowling {
namespace {

using testing::EndsWith;

class Check : public testing::Test {
 protected:
  ~Check() override { std::cout.rdbuf(real_console_); }

  std::ostringstream console;

 private:
  std::streambuf* real_console_ = std::cout.rdbuf(console.rdbuf());
};

std::string shown_for(const std::vector<int>& rolls, int gutter_balls_first = 0) {
  std::ostringstream monitor;
  Game game(monitor);
  for (int count = 0; count < gutter_balls_first; ++count) game.roll(0);
  for (const int pins : rolls) game.roll(pins);
  return monitor.str();
}

TEST_F(Check, TwoGamesDoNotDisturbEachOther) {
  std::ostringstream left_monitor;
  std::ostringstream right_monitor;
  Game left(left_monitor);
  left.roll(10);
  left.roll(10);
  Game right(right_monitor);
  right.roll(10);
  right.roll(4);
  left.roll(10);

  EXPECT_EQ(left.score(), 60);
  EXPECT_EQ(left.pins_standing(), 10);
  EXPECT_EQ(left_monitor.str(), "Frame 1: X (10)\nFrame 2: X (30)\nFrame 3: X (60)\nTURKEY!\n");
  EXPECT_EQ(right.score(), 18);
  EXPECT_EQ(right.pins_standing(), 6);
  EXPECT_EQ(right_monitor.str(), "Frame 1: X (10)\nFrame 2: 4 (18)\n");
}

TEST_F(Check, AGameWithAMonitorLeavesTheConsoleAlone) {
  shown_for(std::vector<int>(12, 10));

  EXPECT_EQ(console.str(), "");
}

TEST_F(Check, AGameWithoutAMonitorStillUsesTheConsole) {
  Game game;
  game.roll(7);

  EXPECT_EQ(console.str(), "Frame 1: 7 (7)\n");
}

TEST_F(Check, TheMarksAreAsBefore) {
  EXPECT_EQ(shown_for({7, 3, 0, 10}), "Frame 1: 7 (7)\nFrame 1: / (10)\nFrame 2: - (10)\nFrame 2: / (20)\n");
  EXPECT_THAT(shown_for({10, 0, 10}, 18), EndsWith("Frame 10: - (10)\nFrame 10: / (20)\nGame over: 20\n"));
  EXPECT_THAT(shown_for({6, 4, 10}, 18), EndsWith("Frame 10: X (20)\nGame over: 20\n"));
}

TEST_F(Check, TurkeysAreAsBefore) {
  EXPECT_THAT(shown_for({10, 10, 10, 10, 10, 10}),
              EndsWith("TURKEY!\nFrame 4: X (90)\nFrame 5: X (120)\nFrame 6: X (150)\n"));
  EXPECT_THAT(shown_for({10, 10, 1, 1, 10}), EndsWith("Frame 4: X (45)\n"));
  EXPECT_THAT(shown_for({0, 10, 10, 10}), EndsWith("TURKEY!\n"));
  EXPECT_THAT(shown_for({10, 10, 10}, 18), EndsWith("TURKEY!\nGame over: 30\n"));
}

TEST_F(Check, ARefusedRollShowsNothing) {
  std::ostringstream monitor;
  Game game(monitor);

  EXPECT_THROW(game.roll(11), std::invalid_argument);
  EXPECT_EQ(monitor.str(), "");
}

}  // namespace
}  // namespace bowling
