#include "umpire.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

namespace tennis {
namespace {

using testing::_;
using testing::InSequence;
using testing::NiceMock;

class MockDisplay : public Display {
 public:
  MOCK_METHOD(void, show, (const std::string& games, const std::string& call), (override));
};

class MockAnnouncer : public Announcer {
 public:
  MOCK_METHOD(void, announce, (const std::string& words), (override));
};

TEST(ANewUmpire, ShowsNothingBeforeTheStart) {
  MockDisplay display;
  NiceMock<MockAnnouncer> announcer;
  EXPECT_CALL(display, show(_, _)).Times(0);

  const Umpire umpire(display, announcer);
}

TEST(ANewUmpire, ShowsLoveAllAtTheStart) {
  MockDisplay display;
  NiceMock<MockAnnouncer> announcer;
  Umpire umpire(display, announcer);
  EXPECT_CALL(display, show("0-0", "Love-all"));

  umpire.start();
}

class TheUmpire : public testing::Test {
 protected:
  TheUmpire() { umpire.start(); }

  NiceMock<MockDisplay> display;
  NiceMock<MockAnnouncer> announcer;
  Umpire umpire{display, announcer};
};

TEST_F(TheUmpire, ShowsTheCallAfterEachPoint) {
  const InSequence in_order;
  EXPECT_CALL(display, show("0-0", "Fifteen-Love"));
  EXPECT_CALL(display, show("0-0", "Fifteen-all"));

  umpire.point_won_by(Player::one);
  umpire.point_won_by(Player::two);
}

}  // namespace
}  // namespace tennis
