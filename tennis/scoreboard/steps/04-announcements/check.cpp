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

TEST_F(Check, IsSilentDuringAGame) {
  points(one, 3);
  points(two, 4);
  EXPECT_EQ(announcer.said, Words());
}

TEST_F(Check, AnnouncesEachGameOnce) {
  points(two, 4);
  points(one, 9);
  EXPECT_EQ(announcer.said, Words({"Game, player 2", "Game, player 1", "Game, player 1"}));
}

}  // namespace
}  // namespace tennis
