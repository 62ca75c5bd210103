#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "umpire.hpp"

namespace tennis {

class MockDisplay : public Display {
 public:
  MOCK_METHOD(void, show, (const std::string& games, const std::string& call), (override));
};

class MockAnnouncer : public Announcer {
 public:
  MOCK_METHOD(void, announce, (const std::string& words), (override));
};

class TheUmpire : public testing::Test {
 protected:
  TheUmpire() { umpire.start(); }

  void win_points(Player player, int points) {
    for (int point = 0; point < points; ++point) umpire.point_won_by(player);
  }

  testing::NiceMock<MockDisplay> display;
  testing::NiceMock<MockAnnouncer> announcer;
  Umpire umpire{display, announcer};
};

}  // namespace tennis
