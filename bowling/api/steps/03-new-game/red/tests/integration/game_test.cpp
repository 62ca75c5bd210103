#include <gtest/gtest.h>

#include <string>

#include "api_fixture.hpp"

namespace bowling::api {
namespace {

TEST_F(BowlingApi, StartReturnsTheEmptyCard) {
  const Response response = client.get("/start");

  EXPECT_EQ(response.status, 200);
  EXPECT_EQ(response.body, R"({"total":0,"complete":false,"frames":[]})");
}

TEST_F(BowlingApi, GameBeginsInTheFirstFrameWithAFullRack) {
  EXPECT_EQ(state().frame, 1);
  EXPECT_EQ(state().pins_standing, 10);
}

class StartMethod : public BowlingApi, public testing::WithParamInterface<std::string> {};

TEST_P(StartMethod, ForgetsTheGameUnderWay) {
  roll(7);

  client.send({GetParam(), "/start", ""});

  EXPECT_EQ(state().total, 0);
}

INSTANTIATE_TEST_SUITE_P(BowlingApi, StartMethod, testing::Values("GET", "POST"));

}  // namespace
}  // namespace bowling::api
