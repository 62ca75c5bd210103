#include <gtest/gtest.h>

#include <string>

#include "api.hpp"
#include "http_client.hpp"
#include "http_server.hpp"
#include "json_bodies.hpp"

namespace bowling::api {
namespace {

class Check : public testing::Test {
 protected:
  Response roll(int pins) { return client.post("/roll", "{\"pins\":" + std::to_string(pins) + "}"); }

  HttpServer server{api_routes(1)};
  HttpClient client{server.port()};
};

TEST_F(Check, RollReturnsTheCard) {
  roll(10);
  roll(7);
  const Response response = roll(3);
  EXPECT_EQ(response.status, 200);
  const ScoreCard card = card_in(response);
  ASSERT_EQ(card.frames.size(), 2U);
  EXPECT_EQ(card.frames[0].running, 20);
  EXPECT_EQ(card.frames[1].marks, "7/");
}

TEST_F(Check, StateShowsTheRoll) {
  roll(4);
  EXPECT_EQ(state_in(client.get("/state")).pins_standing, 6);
}

}  // namespace
}  // namespace bowling::api
