#include "lane.hpp"

#include <gmock/gmock.h>

#include "pin_source.hpp"

namespace bowling::api {
namespace {

using testing::_;
using testing::ElementsAre;
using testing::Return;

class MockPinSource : public PinSource {
 public:
  MOCK_METHOD(int, knock_down, (int standing), (override));
};

class BowlingLane : public testing::Test {
 protected:
  MockPinSource source;
  Lane lane{source};
};

TEST_F(BowlingLane, RollScoresThePinsThatTheSourceKnocksDown) {
  EXPECT_CALL(source, knock_down(_)).WillOnce(Return(7));

  lane.roll();

  EXPECT_EQ(lane.game().score(), 7);
}

TEST_F(BowlingLane, SourceIsOfferedOnlyThePinsLeftStanding) {
  EXPECT_CALL(source, knock_down(10)).WillOnce(Return(7));
  EXPECT_CALL(source, knock_down(3)).WillOnce(Return(2));

  lane.roll();
  lane.roll();
}

TEST_F(BowlingLane, ChosenGutterBallIsRolledWithoutAskingTheSource) {
  EXPECT_CALL(source, knock_down(_)).Times(0);

  lane.roll(0);

  EXPECT_THAT(lane.game().rolls_in(1), ElementsAre(0));
}

}  // namespace
}  // namespace bowling::api
