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

TEST_F(Check, ShowsEachCall) {
  points(one, 1);
  EXPECT_EQ(display.showing, "0-0 Fifteen-Love");
  points(two, 2);
  EXPECT_EQ(display.showing, "0-0 Fifteen-Thirty");
}

TEST_F(Check, ShowsDeuceAndAdvantage) {
  points(two, 3);
  points(one, 3);
  EXPECT_EQ(display.showing, "0-0 Deuce");
  points(two, 1);
  EXPECT_EQ(display.showing, "0-0 Advantage player 2");
}

}  // namespace
}  // namespace tennis
