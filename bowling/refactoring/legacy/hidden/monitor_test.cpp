// What the overhead monitor has always shown, oddities included.
#include <gtest/gtest.h>

#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "bowling_game.hpp"

namespace bowling {
namespace {

using Rolls = std::vector<int>;

class OverheadMonitor : public testing::Test {
 protected:
  ~OverheadMonitor() override { std::cout.rdbuf(real_console_); }

  std::string shown_for(const Rolls& rolls) { return shown_after({}, rolls); }
  std::string shown_in_the_tenth_for(const Rolls& rolls) { return shown_after(Rolls(18, 0), rolls); }

  std::string shown_after(const Rolls& earlier, const Rolls& rolls) {
    Game game;
    for (const int pins : earlier) game.roll(pins);
    if (!earlier.empty()) console.str("");
    for (const int pins : rolls) game.roll(pins);

    std::string shown = console.str();
    console.str("");
    return shown;
  }

  std::ostringstream console;

 private:
  std::streambuf* real_console_ = std::cout.rdbuf(console.rdbuf());
};

TEST_F(OverheadMonitor, ShowsEachRollsFrameItsMarkAndTheScoreSoFar) {
  EXPECT_EQ(shown_for({10, 9, 1, 0, 10, 1, 0, 0, 0}),
            "Frame 1: X (10)\n"
            "Frame 2: 9 (28)\n"
            "Frame 2: / (30)\n"
            "Frame 3: - (30)\n"
            "Frame 3: / (40)\n"
            "Frame 4: 1 (42)\n"
            "Frame 4: - (42)\n"
            "Frame 5: - (42)\n"
            "Frame 5: - (42)\n");
}

TEST_F(OverheadMonitor, ShowsATurkeyAfterThreeStrikesInARow) {
  EXPECT_EQ(shown_for({10, 10, 10}), "Frame 1: X (10)\nFrame 2: X (30)\nFrame 3: X (60)\nTURKEY!\n");
}

TEST_F(OverheadMonitor, ShowsNoSecondTurkeyWhileTheStrikesGoOn) {
  EXPECT_EQ(shown_after({10, 10, 10}, Rolls(9, 10)),
            "Frame 4: X (90)\n"
            "Frame 5: X (120)\n"
            "Frame 6: X (150)\n"
            "Frame 7: X (180)\n"
            "Frame 8: X (210)\n"
            "Frame 9: X (240)\n"
            "Frame 10: X (270)\n"
            "Frame 10: X (290)\n"
            "Frame 10: X (300)\n"
            "Game over: 300\n");
}

TEST_F(OverheadMonitor, CountsTowardsATurkeyAfreshAfterAMiss) {
  EXPECT_EQ(shown_after({10, 10, 10, 1, 1}, {10, 10, 10}),
            "Frame 5: X (75)\nFrame 6: X (95)\nFrame 7: X (125)\nTURKEY!\n");
}

TEST_F(OverheadMonitor, ShowsAnotherTurkeyAfterALongerRunIsBroken) {
  EXPECT_EQ(shown_after({10, 10, 10, 10, 0, 0, 10, 10}, {10}), "Frame 8: X (150)\nTURKEY!\n");
}

TEST_F(OverheadMonitor, LetsAGutterBallBreakARunAlthoughTenPinsFollowIt) {
  EXPECT_EQ(shown_after({10, 10, 0}, {10}), "Frame 3: / (50)\n");
}

TEST_F(OverheadMonitor, LetsGutterBallsBreakARunOfStrikes) {
  EXPECT_EQ(shown_after({10, 10, 0, 0}, {10}), "Frame 4: X (40)\n");
}

TEST_F(OverheadMonitor, CountsASpareAfterAGutterBallTowardsATurkey) {
  EXPECT_EQ(shown_after({0, 10, 10}, {10}), "Frame 3: X (50)\nTURKEY!\n");
}

TEST_F(OverheadMonitor, CountsNoOtherSpareTowardsATurkey) {
  EXPECT_EQ(shown_after({1, 9, 10}, {10}), "Frame 3: X (50)\n");
}

TEST_F(OverheadMonitor, CountsTowardsATurkeyAfreshInEachGame) {
  shown_for({10, 10});

  EXPECT_EQ(shown_for({10}), "Frame 1: X (10)\n");
}

TEST_F(OverheadMonitor, ShowsATurkeyInTheTenthFrameBeforeTheEnd) {
  EXPECT_EQ(shown_in_the_tenth_for({10, 10, 10}),
            "Frame 10: X (10)\nFrame 10: X (20)\nFrame 10: X (30)\nTURKEY!\nGame over: 30\n");
}

TEST_F(OverheadMonitor, ShowsTheEndAfterAnOpenTenthFrame) {
  EXPECT_EQ(shown_in_the_tenth_for({3, 4}), "Frame 10: 3 (3)\nFrame 10: 4 (7)\nGame over: 7\n");
}

TEST_F(OverheadMonitor, MarksAFillBallAtAFreshRackAsAStrike) {
  EXPECT_EQ(shown_in_the_tenth_for({6, 4, 10}),
            "Frame 10: 6 (6)\nFrame 10: / (10)\nFrame 10: X (20)\nGame over: 20\n");
}

TEST_F(OverheadMonitor, MarksTwoFillBallsThatClearOneRackAsASpare) {
  EXPECT_EQ(shown_in_the_tenth_for({10, 0, 10}),
            "Frame 10: X (10)\nFrame 10: - (10)\nFrame 10: / (20)\nGame over: 20\n");
}

TEST_F(OverheadMonitor, TakesNoNoticeOfAnImpossibleRoll) {
  Game game;
  game.roll(10);
  game.roll(10);
  console.str("");

  EXPECT_THROW(game.roll(11), std::invalid_argument);
  game.roll(10);

  EXPECT_EQ(console.str(), "Frame 3: X (60)\nTURKEY!\n");
}

TEST_F(OverheadMonitor, TakesNoNoticeOfARollAfterTheEnd) {
  Game game;
  for (int count = 0; count < 20; ++count) game.roll(1);
  console.str("");

  EXPECT_THROW(game.roll(0), std::logic_error);

  EXPECT_EQ(console.str(), "");
}

}  // namespace
}  // namespace bowling
