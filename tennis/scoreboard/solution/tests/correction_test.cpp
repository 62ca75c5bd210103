#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "umpire_fixture.hpp"

namespace tennis {
namespace {

using testing::_;
using testing::NiceMock;

// These tests are about where the display ends up. A mock would have to allow every call on the way there.
struct FakeDisplay : Display {
  void show(const std::string& games, const std::string& call) override { showing = games + " " + call; }

  std::string showing;
};

class ACorrection : public testing::Test {
 protected:
  ACorrection() { umpire.start(); }

  void win_points(Player player, int points) {
    for (int point = 0; point < points; ++point) umpire.point_won_by(player);
  }

  FakeDisplay display;
  NiceMock<MockAnnouncer> announcer;
  Umpire umpire{display, announcer};
};

TEST_F(ACorrection, IsRefusedBeforeAnyPoint) { EXPECT_THROW(umpire.take_back_point(), std::logic_error); }

TEST_F(ACorrection, TakesBackTheLastPoint) {
  win_points(Player::one, 1);
  win_points(Player::two, 1);

  umpire.take_back_point();

  EXPECT_EQ(display.showing, "0-0 Fifteen-Love");
}

TEST_F(ACorrection, MayFollowAnother) {
  win_points(Player::one, 3);

  umpire.take_back_point();
  umpire.take_back_point();

  EXPECT_EQ(display.showing, "0-0 Fifteen-Love");
}

TEST_F(ACorrection, ReopensAWonGame) {
  win_points(Player::one, 4);

  umpire.take_back_point();

  EXPECT_EQ(display.showing, "0-0 Forty-Love");
}

TEST_F(ACorrection, LetsPlayGoOnFromTheEarlierScore) {
  win_points(Player::one, 2);
  umpire.take_back_point();

  umpire.point_won_by(Player::two);

  EXPECT_EQ(display.showing, "0-0 Fifteen-all");
}

TEST_F(ACorrection, IsNotAnnounced) {
  win_points(Player::one, 5);
  EXPECT_CALL(announcer, announce(_)).Times(0);

  umpire.take_back_point();
  umpire.take_back_point();
}

}  // namespace
}  // namespace tennis
