#include <gtest/gtest.h>

#include <stdexcept>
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
  void show(const std::string& games, const std::string& call) override { showing = games + " " + call; }

  std::string showing;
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

TEST_F(Check, TakesBackPointsLastFirst) {
  points(one, 1);
  points(two, 2);
  umpire.take_back_point();
  EXPECT_EQ(display.showing, "0-0 Fifteen-all");
  umpire.take_back_point();
  EXPECT_EQ(display.showing, "0-0 Fifteen-Love");
  points(one, 1);
  EXPECT_EQ(display.showing, "0-0 Thirty-Love");
}

TEST_F(Check, TakesBackAGameSilently) {
  points(two, 8);
  umpire.take_back_point();
  EXPECT_EQ(display.showing, "0-1 Love-Forty");
  EXPECT_EQ(announcer.said, Words({"Game, player 2", "Game, player 2"}));
}

TEST_F(Check, RefusesWhenNoPointIsLeft) {
  EXPECT_THROW(umpire.take_back_point(), std::logic_error);
  points(one, 1);
  umpire.take_back_point();
  EXPECT_THROW(umpire.take_back_point(), std::logic_error);
  EXPECT_EQ(display.showing, "0-0 Love-all");
}

}  // namespace
}  // namespace tennis
