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
  explicit RecordingAnnouncer(const RecordingDisplay& watched) : display(watched) {}

  void announce(const std::string& words) override {
    said.push_back(words);
    showing_meanwhile.push_back(display.showing);
  }

  std::vector<std::string> said;
  std::vector<std::string> showing_meanwhile;
  const RecordingDisplay& display;
};

class Check : public testing::Test {
 protected:
  Check() { umpire.start(); }

  void points(Player player, int count) {
    for (int point = 0; point < count; ++point) umpire.point_won_by(player);
  }

  RecordingDisplay display;
  RecordingAnnouncer announcer{display};
  Umpire umpire{display, announcer};
};

TEST_F(Check, TheDisplayIsAheadOfEachAnnouncement) {
  points(one, 4);
  points(two, 8);
  EXPECT_EQ(announcer.showing_meanwhile, Words({"1-0 Love-all", "1-1 Love-all", "1-2 Love-all"}));
}

}  // namespace
}  // namespace tennis
