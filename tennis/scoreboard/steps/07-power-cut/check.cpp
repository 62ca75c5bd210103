#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "announcer.hpp"
#include "display.hpp"
#include "umpire.hpp"

namespace tennis {
namespace {

constexpr Player one = Player::one;
constexpr Player two = Player::two;

using Words = std::vector<std::string>;

struct RecordingDisplay : Display {
  void show(const std::string& games, const std::string& call) override {
    if (broken) throw DisplayError();
    showing = games + " " + call;
  }

  std::string showing;
  bool broken = false;
};

struct RecordingAnnouncer : Announcer {
  void announce(const std::string& words) override { said.push_back(words); }

  std::vector<std::string> said;
};

class Check : public testing::Test {
 protected:
  Check() { umpire.start(); }

  void points(Player player, int count) {
    for (int point = 0; point < count; ++point) umpire.point_won_by(player);
  }

  RecordingDisplay display;
  RecordingAnnouncer announcer;
  Umpire umpire{display, announcer};
};

TEST_F(Check, TellsTheCrowdOnceForEachOutage) {
  display.broken = true;
  points(one, 2);
  EXPECT_EQ(announcer.said, Words({"Please ignore the scoreboard"}));
  display.broken = false;
  points(two, 1);
  EXPECT_EQ(announcer.said, Words({"Please ignore the scoreboard"}));
  display.broken = true;
  points(two, 2);
  EXPECT_EQ(announcer.said, Words({"Please ignore the scoreboard", "Please ignore the scoreboard"}));
}

TEST_F(Check, PlayGoesOn) {
  display.broken = true;
  points(two, 4);
  EXPECT_EQ(announcer.said, Words({"Please ignore the scoreboard", "Game, player 2"}));
  display.broken = false;
  points(one, 1);
  EXPECT_EQ(display.showing, "0-1 Fifteen-Love");
}

TEST_F(Check, CorrectionsGoOn) {
  points(one, 2);
  display.broken = true;
  umpire.take_back_point();
  EXPECT_EQ(announcer.said, Words({"Please ignore the scoreboard"}));
  display.broken = false;
  points(two, 1);
  EXPECT_EQ(display.showing, "0-0 Fifteen-all");
}

TEST_F(Check, FailsFromTheStart) {
  display.broken = true;
  Umpire another(display, announcer);
  another.start();
  EXPECT_EQ(announcer.said, Words({"Please ignore the scoreboard"}));
}

}  // namespace
}  // namespace tennis
