#include "lane.hpp"

#include <gmock/gmock.h>

#include "pin_source.hpp"

namespace bowling::api {
namespace {

using testing::_;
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
  lane.roll();
  EXPECT_CALL(source, knock_down(3));

  lane.roll();
}

}  // namespace
}  // namespace bowling::api
