#include <gtest/gtest.h>

#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "bowling_game.hpp"
#include "example.hpp"

namespace bowling {
namespace {

using example::should_be;

class Check : public testing::Test {
 protected:
  ~Check() override { std::cout.rdbuf(real_console_); }

  std::ostringstream console;

 private:
  std::streambuf* real_console_ = std::cout.rdbuf(console.rdbuf());
};

struct Lane {
  std::ostringstream monitor;
  Game game{monitor};
};

std::string shown_for(const std::vector<int>& rolls, int gutter_balls_first = 0) {
  Lane lane;
  for (int count = 0; count < gutter_balls_first; ++count) lane.game.roll(0);
  for (const int pins : rolls) lane.game.roll(pins);
  return lane.monitor.str();
}

void should_end_with(const std::string& after, const std::vector<int>& rolls, const std::string& ending,
                     int gutter_balls_first = 0) {
  should_be(after + " the end of what the monitor shows", ending, [&] {
    const std::string shown = shown_for(rolls, gutter_balls_first);
    return shown.size() > ending.size() ? shown.substr(shown.size() - ending.size()) : shown;
  });
}

void tenth_should_end_with(const std::string& rolls_said, const std::vector<int>& rolls,
                           const std::string& ending) {
  should_end_with("After 18 rolls of 0, then " + rolls_said, rolls, ending, 18);
}

// The right lane's game begins while the left's is under way.
template <typename Value, typename Measure>
void on_two_lanes(const std::string& subject, const Value& expected, Measure measure) {
  should_be("After 10, 10 on the left lane, 10, 4 on the right, and 10 on the left, " + subject, expected,
            [&] {
              Lane left;
              left.game.roll(10);
              left.game.roll(10);
              Lane right;
              right.game.roll(10);
              right.game.roll(4);
              left.game.roll(10);
              return measure(left, right);
            });
}

TEST_F(Check, AGameShowsItsRollsOnItsMonitor) {
  should_be("After 7 what the game's own monitor shows", std::string("Frame 1: 7 (7)\n"),
            [] { return shown_for({7}); });
}

TEST_F(Check, AGameWithAMonitorLeavesTheConsoleAlone) {
  should_be("After 12 strikes in a game with its own monitor, what std::cout shows", std::string(), [&] {
    shown_for(std::vector<int>(12, 10));
    return console.str();
  });
}

TEST_F(Check, AGameWithoutAMonitorStillUsesTheConsole) {
  should_be("After 7 in a game without a monitor, what std::cout shows", std::string("Frame 1: 7 (7)\n"),
            [&] {
              Game game;
              game.roll(7);
              return console.str();
            });
}

TEST_F(Check, TwoGamesDoNotDisturbEachOther) {
  on_two_lanes("the left score", 60, [](Lane& left, Lane&) { return left.game.score(); });
  on_two_lanes("the right score", 18, [](Lane&, Lane& right) { return right.game.score(); });
  on_two_lanes("the number of pins standing on the left", 10,
               [](Lane& left, Lane&) { return left.game.pins_standing(); });
  on_two_lanes("the number of pins standing on the right", 6,
               [](Lane&, Lane& right) { return right.game.pins_standing(); });
  on_two_lanes("what the left monitor shows",
               std::string("Frame 1: X (10)\nFrame 2: X (30)\nFrame 3: X (60)\nTURKEY!\n"),
               [](Lane& left, Lane&) { return left.monitor.str(); });
  on_two_lanes("what the right monitor shows", std::string("Frame 1: X (10)\nFrame 2: 4 (18)\n"),
               [](Lane&, Lane& right) { return right.monitor.str(); });
}

TEST_F(Check, TheMarksAreAsBefore) {
  should_be("After 7, 3, 0, 10 what the monitor shows",
            std::string("Frame 1: 7 (7)\nFrame 1: / (10)\nFrame 2: - (10)\nFrame 2: / (20)\n"), [] {
              return shown_for({7, 3, 0, 10});
            });
  tenth_should_end_with("10, 0, 10", {10, 0, 10}, "Frame 10: - (10)\nFrame 10: / (20)\nGame over: 20\n");
  tenth_should_end_with("6, 4, 10", {6, 4, 10}, "Frame 10: X (20)\nGame over: 20\n");
}

TEST_F(Check, TurkeysAreAsBefore) {
  should_end_with("After 6 strikes", {10, 10, 10, 10, 10, 10},
                  "TURKEY!\nFrame 4: X (90)\nFrame 5: X (120)\nFrame 6: X (150)\n");
  should_end_with("After 10, 10, 1, 1, 10", {10, 10, 1, 1, 10}, "Frame 4: X (45)\n");
  should_end_with("After 0, 10, 10, 10", {0, 10, 10, 10}, "TURKEY!\n");
  tenth_should_end_with("10, 10, 10", {10, 10, 10}, "TURKEY!\nGame over: 30\n");
}

TEST_F(Check, ARefusedRollShowsNothing) {
  example::try_out("A roll of 11 should throw std::invalid_argument and leave the monitor blank", [] {
    Lane lane;
    try {
      lane.game.roll(11);
    } catch (const std::invalid_argument&) {
      return lane.monitor.str().empty() ? "" : "but the monitor shows something";
    }
    return "but nothing is thrown";
  });
}

}  // namespace
}  // namespace bowling
