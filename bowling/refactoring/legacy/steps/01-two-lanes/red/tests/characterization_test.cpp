// What the scorer did before anyone changed it, right or wrong.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iostream>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "bowling_game.hpp"

namespace bowling {
namespace {

using testing::ElementsAre;
using testing::EndsWith;

class AsFound : public testing::Test {
 protected:
  ~AsFound() override { std::cout.rdbuf(real_console_); }

  void roll(const std::vector<int>& rolls) {
    for (const int pins : rolls) game.roll(pins);
  }

  void reach_tenth_frame() { roll(std::vector<int>(18, 0)); }

  std::ostringstream console;
  Game game;

 private:
  std::streambuf* real_console_ = std::cout.rdbuf(console.rdbuf());
};

TEST_F(AsFound, ShowsEachRollsMarkAndTheScoreSoFar) {
  roll({10, 7, 3, 0, 4});

  EXPECT_EQ(console.str(),
            "Frame 1: X (10)\n"
            "Frame 2: 7 (24)\n"
            "Frame 2: / (30)\n"
            "Frame 3: - (30)\n"
            "Frame 3: 4 (34)\n");
}

TEST_F(AsFound, ShowsATurkeyForTheThirdStrikeButNotTheFourth) {
  roll({10, 10, 10, 10});

  EXPECT_THAT(console.str(), EndsWith("Frame 3: X (60)\nTURKEY!\nFrame 4: X (90)\n"));
}

TEST_F(AsFound, CountsASpareAfterAGutterBallTowardsATurkey) {
  roll({0, 10, 10, 10});

  EXPECT_THAT(console.str(), EndsWith("TURKEY!\n"));
}

TEST_F(AsFound, ShowsTheFillBallsAndThenTheEnd) {
  reach_tenth_frame();
  roll({10, 0, 10});

  EXPECT_THAT(console.str(), EndsWith("Frame 10: - (10)\nFrame 10: / (20)\nGame over: 20\n"));
}

TEST_F(AsFound, AnswersQuestionsAboutAFrame) {
  roll({10, 7, 3});

  EXPECT_TRUE(game.is_strike(1));
  EXPECT_TRUE(game.is_scored(1));
  EXPECT_EQ(game.score(1), 20);
  EXPECT_TRUE(game.is_spare(2));
  EXPECT_FALSE(game.is_scored(2));
  EXPECT_THAT(game.rolls_in(2), ElementsAre(7, 3));
}

TEST_F(AsFound, HasNoEleventhFrame) { EXPECT_THROW(game.score(11), std::out_of_range); }

TEST_F(AsFound, RefusesMorePinsThanAreStandingAndShowsNothing) {
  roll({7});

  EXPECT_THROW(game.roll(4), std::invalid_argument);
  EXPECT_EQ(game.pins_standing(), 3);
  EXPECT_EQ(console.str(), "Frame 1: 7 (7)\n");
}

TEST_F(AsFound, RefusesARollAfterAnOpenTenthFrame) {
  reach_tenth_frame();
  roll({3, 4});

  EXPECT_THROW(game.roll(0), std::logic_error);
}

}  // namespace
}  // namespace bowling
