#include <gtest/gtest.h>

#include "api_fixture.hpp"

namespace bowling::api {
namespace {

TEST_F(BowlingApi, StartReturnsTheEmptyCard) {
  const Response response = client.get("/start");

  EXPECT_EQ(response.status, 200);
  EXPECT_EQ(response.body, R"({"total":0,"complete":false,"frames":[]})");
}

TEST_F(BowlingApi, GameBeginsInTheFirstFrameWithAFullRack) {
  const ScoreCard state = state_in(client.get("/state"));

  EXPECT_EQ(state.frame, 1);
  EXPECT_EQ(state.pins_standing, 10);
}

}  // namespace
}  // namespace bowling::api
